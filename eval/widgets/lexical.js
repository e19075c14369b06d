import { registerRichText } from "@lexical/rich-text";
import { $createParagraphNode, $createTextNode, $getRoot, createEditor } from "lexical";

const editor = createEditor({ namespace: "eval", onError: reportError });
editor.setRootElement(document.getElementById("root"));
registerRichText(editor);
editor.update(() => {
  for (const text of ["An old draft", "in two parts"]) {
    $getRoot().append($createParagraphNode().append($createTextNode(text)));
  }
});
window.widgetState = () => editor.getEditorState().read(() => $getRoot().getTextContent());
