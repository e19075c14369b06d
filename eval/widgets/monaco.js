import * as monaco from "monaco-editor/editor/editor.api.js";

// Monaco takes its input through an EditContext, or through a text area.
const root = document.getElementById("root");
const editor = monaco.editor.create(root, {
  value: "old()\ncode()",
  ariaLabel: "Code",
  editContext: !root.dataset.textarea,
});
window.widgetState = () => editor.getValue();
