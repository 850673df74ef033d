import { useState } from "preact/hooks";
import { refusalOf, stillHolds } from "../backend";
import type { ApiError } from "../wire.gen";
import { Icon } from "./Icon";

export interface Attempt {
  /** Runs an action that the server may refuse, and keeps the refusal in place of throwing it. */
  run: (action: () => Promise<unknown>) => Promise<void>;
  busy: boolean;
  refusal?: ApiError;
  dismiss: () => void;
}

export function useAttempt(): Attempt {
  const [state, setState] = useState<Pick<Attempt, "busy" | "refusal">>({ busy: false });
  async function run(action: () => Promise<unknown>) {
    setState({ busy: true });
    try {
      await action();
      setState({ busy: false });
    } catch (thrown) {
      setState({ busy: false, refusal: refusalOf(thrown) });
    }
  }
  return { ...state, run, dismiss: () => setState({ busy: false }) };
}

/** A refusal, with its line if it is about a file. */
export function Problem({ refusal }: { refusal?: ApiError }) {
  if (!refusal || !stillHolds(refusal)) return null;
  return (
    <p class="problem" role="alert">
      <Icon name="warning" size={18} />
      <span>
        {refusal.line && <b>Line {refusal.line}: </b>}
        {refusal.message}
      </span>
    </p>
  );
}
