import { signal } from "@preact/signals";
import type { ApiError } from "../wire.gen";

/** The backend's refusal, or the failure to reach it, in a sentence that can be shown. */
export class Refusal extends Error {
  constructor(readonly detail: ApiError) {
    super(detail.message);
  }
}

/** Whatever was thrown, as a refusal to show. */
export function refusalOf(thrown: unknown): ApiError {
  return thrown instanceof Refusal ? thrown.detail : { code: "internal", message: String(thrown) };
}

/** How many times a channel has connected or reconnected. */
export const connectionCount = signal(0);
const connectionCountAt = new WeakMap<ApiError, number>();

/** A failure to get through, which the next connection puts right. */
export function passingRefusal(message: string): Refusal {
  const detail: ApiError = { code: "internal", message };
  connectionCountAt.set(detail, connectionCount.peek());
  return new Refusal(detail);
}

export const unreachable = () => passingRefusal("The server cannot be reached.");

/** Whether a refusal is still worth showing. A passing one is not, once a channel has connected. */
export const stillHolds = (refusal: ApiError) => (connectionCountAt.get(refusal) ?? Infinity) >= connectionCount.value;
