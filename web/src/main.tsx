import "./styles/index.css";
import { render } from "preact";
import { watchLooking } from "./features/alerts/looking";
import { startServiceWorker } from "./features/alerts/push";
import { Router } from "./router";
import { routes } from "./routes";
import { dropStrayDoubleClicks } from "./ui/doubleClicks";

dropStrayDoubleClicks();
startServiceWorker();
watchLooking();
const root = document.getElementById("app");
if (root) render(<Router routes={routes} />, root);
