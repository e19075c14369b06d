import "@shoelace-style/shoelace/dist/themes/light.css";
import "@shoelace-style/shoelace/dist/components/button/button.js";
import "@shoelace-style/shoelace/dist/components/checkbox/checkbox.js";
import "@shoelace-style/shoelace/dist/components/input/input.js";
import "@shoelace-style/shoelace/dist/components/option/option.js";
import "@shoelace-style/shoelace/dist/components/select/select.js";

const part = (name) => document.querySelector(`sl-${name}`);
part("button").addEventListener("click", () => {
  window.widgetState = () => `${part("input").value} ${part("select").value} ${part("checkbox").checked}`;
});
