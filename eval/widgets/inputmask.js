import Inputmask from "inputmask";

const fields = [...document.querySelectorAll("input")];
for (const field of fields) new Inputmask(JSON.parse(field.dataset.options)).mask(field);
window.widgetState = () => fields.map((field) => field.inputmask.unmaskedvalue());
