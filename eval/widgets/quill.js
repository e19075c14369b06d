import Quill from "quill";
import "quill/dist/quill.snow.css";

const quill = new Quill("#root", { theme: "snow" });
quill.root.ariaLabel = "Body";
quill.setText("An old draft\nin two parts");
window.widgetState = () => quill.getText().replace(/\n$/, "");
