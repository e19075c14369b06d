import { AllCommunityModule, createGrid, ModuleRegistry } from "ag-grid-community";

ModuleRegistry.registerModules([AllCommunityModule]);
const rowData = Array.from({ length: 300 }, (_, at) => ({ van: `Van ${at + 1}`, load: (at * 37) % 301 }));
const weeks = Array.from({ length: 20 }, (_, at) => ({ headerName: `Week ${at + 1}`, valueGetter: () => at }));
createGrid(document.getElementById("root"), {
  rowData,
  columnDefs: [{ field: "van", pinned: "left" }, { field: "load", editable: true, sortingOrder: ["desc"] }, ...weeks],
});
window.widgetState = () => rowData.slice(0, 3).map(({ load }) => load);
