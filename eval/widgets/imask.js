import IMask from "imask";

const mask = IMask(document.getElementById("root"), { mask: "(000) 000-0000" });
window.widgetState = () => mask.unmaskedValue;
