import { render } from "preact";
import "../../extension/static/theme.css";
import "./styles/shell.css";
import "./styles/views.css";
import { ignoreRepeatedPresses } from "../../extension/popup/presses";
import { App } from "./App";

ignoreRepeatedPresses();
render(<App />, document.getElementById("app") as HTMLElement);
