import Sortable from "sortablejs";

const sortable = Sortable.create(document.getElementById("root"));
window.widgetState = () => sortable.toArray().join();
