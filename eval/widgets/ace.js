import ace from "ace-builds";

const editor = ace.edit("root", {
  value: "old()\ncode()",
  textInputAriaLabel: "Code",
  enableKeyboardAccessibility: false,
});
editor.textInput.getElement().setAttribute("aria-label", "Code");
window.widgetState = () => editor.getValue();
