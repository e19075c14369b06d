import { createRoot } from "react-dom/client";
import { List } from "react-window";

function Row({ index, style }) {
  const choose = () => {
    window.widgetState = () => index + 1;
  };
  return (
    <div style={style}>
      <button type="button" onClick={choose}>{`Row ${index + 1}`}</button>
    </div>
  );
}

createRoot(document.getElementById("root")).render(
  <List rowComponent={Row} rowCount={10000} rowHeight={40} rowProps={{}} style={{ height: 400 }} />,
);
