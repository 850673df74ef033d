import "./styles/base.css";
import { render } from "preact";
import { Router } from "./router";
import { routes } from "./routes";
import { dropStrayDoubleClicks } from "./ui/doubleClicks";

dropStrayDoubleClicks();
const root = document.getElementById("app");
if (root) render(<Router routes={routes} />, root);
