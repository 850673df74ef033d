import { localBackend } from "./local";
import { site } from "./local/site";
import { server } from "./server";
import type { Backend } from "./types";

export { connectionCount, Refusal, refusalOf, stillHolds } from "./refusal";
export type * from "./types";

/** The server that sent this page or, if it came from static files, the engine in a worker. */
export const backend: Backend = site ? localBackend(site) : server;
