import { basicSetup, EditorView } from "codemirror";

const view = new EditorView({
  doc: "old();\ncode();",
  extensions: [basicSetup, EditorView.contentAttributes.of({ "aria-label": "Code" })],
  parent: document.getElementById("root"),
});
window.widgetState = () => view.state.doc.toString();
