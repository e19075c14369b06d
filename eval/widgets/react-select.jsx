import { createRoot } from "react-dom/client";
import Select from "react-select";

let select;
const options = ["Chocolate", "Strawberry", "Vanilla"].map((label) => ({ label, value: label.toLowerCase() }));
const keep = (instance) => {
  select = instance;
};
createRoot(document.getElementById("root")).render(<Select aria-label="Flavour" options={options} ref={keep} />);
window.widgetState = () => select.getValue()[0]?.value;
