import type { Failure } from "../../wire.gen";
import { Refusal, unreachable } from "../refusal";
import { checkCookie } from "./cookie";
import { waitForPassphrase } from "./passphrase";

/** Sends a request, and sends it again if it needed the passphrase and the player gives that. Throws a Refusal. */
export async function send(method: string, url: string, body?: object): Promise<Response> {
  const isJson = body !== undefined && !(body instanceof Blob || body instanceof FormData);
  const response = await fetch(url, {
    method,
    headers: isJson ? { "Content-Type": "application/json" } : {},
    body: isJson ? JSON.stringify(body) : body,
  }).catch(() => {
    throw unreachable();
  });
  checkCookie(response);
  if (response.ok) return response;
  const failure: Failure | undefined = await response.json().catch(() => undefined);
  if (failure?.error?.code === "locked" && (await waitForPassphrase())) return send(method, url, body);
  throw failure?.error ? new Refusal(failure.error) : unreachable();
}

/** Sends a request that is answered in JSON. */
export async function json<T>(method: string, url: string, body?: object): Promise<T> {
  return (await send(method, url, body)).json();
}

/** Sends a request whose answer has no body. */
export async function command(method: string, url: string, body?: object): Promise<void> {
  await send(method, url, body);
}
