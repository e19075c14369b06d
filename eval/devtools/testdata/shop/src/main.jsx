import { createRoot } from "react-dom/client";
import { App } from "./App.jsx";
import "./shop.css";

createRoot(document.getElementById("root")).render(<App />);
