import { Editor } from "@tiptap/core";
import StarterKit from "@tiptap/starter-kit";

const editor = new Editor({
  element: document.getElementById("root"),
  extensions: [StarterKit],
  content: "<p>An <b>old</b> draft</p><p>in two parts</p>",
  editorProps: { attributes: { role: "textbox", "aria-label": "Body" } },
});
window.widgetState = () => editor.getText();
