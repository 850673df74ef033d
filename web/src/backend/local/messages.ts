/** What passes between a tab and the engine, which may run in another tab. Each request has an id, and its answers repeat it. */
import type { ApiError, IfTaken, Seat } from "../../wire.gen";

/** One of the app's operations. `subject` is the key of a table, or the id of a map. */
export interface Call {
  operation: string;
  subject?: string;
  side?: Seat;
  ifTaken?: IfTaken;
  body?: Uint8Array;
}

export type ToEngine = { id: string } & (
  | { call: Call }
  | { connect: { key: string; since?: number } }
  | { ask: string }
  | { close: true }
);

/** A call gets one answer. A connection gets one for each message, until it is refused. */
export type Answer = { id: string } & ({ text: string; fileName: string } | { refusal: ApiError });

/** Why games are not being kept: the browser refuses storage, has no room left, or fails in another way. */
export type StorageTrouble = "refused" | "full" | "failing";

export type FromEngine = Answer | { trouble: StorageTrouble | undefined };

/** What a worker is sent first. With files it is the importer, and otherwise the engine. */
export interface Start {
  module: WebAssembly.Module;
  files?: File[];
}

/** What a worker says of itself. It is deposed when another engine has taken the database. */
export type Report = { started: true } | { failed: string } | { deposed: true };
