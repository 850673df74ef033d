import { useEffect, useState } from "preact/hooks";
import { backend, refusalOf } from "../../backend";
import type { Code } from "../../wire.gen";

/** What the address has after its #, which no server or link preview is sent. */
export const fragment = () => new URLSearchParams(location.hash.slice(1));

/** Temporary failures, after which the token may still work. */
const passing: Code[] = ["internal", "storage", "limit"];

/** Takes over the seats that the address carries, if any. The token works once, and stays in the address until it is spent. */
export async function redeemCarriedSeats(key: string): Promise<void> {
  const token = fragment().get("carry");
  if (!token || !backend.invitations) return;
  const forget = () => history.replaceState(null, "", location.pathname);
  try {
    await backend.invitations.carry(key, token);
    forget();
  } catch (thrown) {
    if (!passing.includes(refusalOf(thrown).code)) forget();
    throw thrown;
  }
}

/** Counts the tokens that arrive after the page has loaded. Browsers do not reload for a link that differs only after its #. */
export function useLaterTokens(): number {
  const [tokens, setTokens] = useState(0);
  useEffect(() => {
    const onChange = () =>
      ["carry", "seat", "substitute"].some((kind) => fragment().has(kind)) && setTokens((n) => n + 1);
    addEventListener("hashchange", onChange);
    return () => removeEventListener("hashchange", onChange);
  }, []);
  return tokens;
}
