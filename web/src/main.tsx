import "./styles/base.css";
import { render } from "preact";
import { Router } from "./router";
import { routes } from "./routes";

const root = document.getElementById("app");
if (root) render(<Router routes={routes} />, root);
