import { server } from "./server";
import type { Backend } from "./types";

export { connectionCount, Refusal, refusalOf, stillHolds } from "./refusal";
export type * from "./types";

/** The backend that this build of the client talks to. */
export const backend: Backend = server;
