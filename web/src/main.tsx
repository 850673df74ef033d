import "./styles/index.css";
import { render } from "preact";
import { watchLooking } from "./features/alerts/looking";
import { startWorker } from "./features/alerts/push";
import { Router } from "./router";
import { routes } from "./routes";
import { dropStrayDoubleClicks } from "./ui/doubleClicks";

dropStrayDoubleClicks();
startWorker();
watchLooking();
const root = document.getElementById("app");
if (root) render(<Router routes={routes} />, root);
