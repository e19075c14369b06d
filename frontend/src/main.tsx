import { render } from "preact";
import "../../extension/static/theme.css";
import "./styles/shell.css";
import "./styles/views.css";
import { App } from "./App";

render(<App />, document.getElementById("app") as HTMLElement);
