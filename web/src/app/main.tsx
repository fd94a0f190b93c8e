/** The entry point: installs the page-wide listeners, then draws the app. */
import "../styles/base.css";
import { render } from "preact";
import { guardPresses } from "../browser/presses";
import { allowTranslation } from "../browser/translation";
import { App } from "./App";

const root = document.getElementById("app") as HTMLElement;
root.textContent = "";
guardPresses();
allowTranslation(root);
render(<App />, root);
