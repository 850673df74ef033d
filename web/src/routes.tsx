import type { Route } from "./router";

export const routes: Route[] = [[/^\//, () => <h1 class="wordmark">Nuclear Risk</h1>]];
