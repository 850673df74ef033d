import { useSignal } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import type { StrikePlan } from "../../../wire.gen";
import { type Turn, useSession } from "../session";
import { restMs } from "../steps/hooks";
import type { Draft } from "./draft";
import { newWarnings, strikesOf } from "./strikes";

/** A strike being planned. */
export interface Planning {
  draft: Draft;
  setDraft: (draft: Draft) => void;
  /** The app's answer to the draft. The one before stays until it comes, so that figures do not blink. */
  plan?: StrikePlan;
  /** Fires the draft as it stands, after asking about any warning, and says whether it did. */
  fire: () => Promise<boolean>;
}

/** A target that is no longer among those `inReach` drops out of the draft. */
export function usePlan({ position }: Turn, initial: Draft, inReach: string[]): Planning {
  const session = useSession();
  const { connection } = session;
  const draft = useSignal(initial);
  const [plan, setPlan] = useState<StrikePlan>();
  const isFiring = useRef(false);

  async function ask({ targets, undoubled }: Draft) {
    const planStrike = { position, targets, undoubled, attackFrom: session.aim.peek().from };
    return (await connection.request({ planStrike })).strikePlan;
  }

  const { targets, undoubled } = draft.value;
  useEffect(() => {
    let wanted = true;
    const keep = (answer?: StrikePlan) => wanted && answer && setPlan(answer);
    const timer = setTimeout(() => ask(draft.peek()).then(keep, () => {}), plan?.salvos.length ? restMs : 0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [position, targets, undoubled, connection.state.value]);

  async function launch(ordered: Draft) {
    const planned = await ask(ordered);
    if (!planned?.assigned) return false;
    // Mending a strike does not ask again what its firing did.
    const strikes = strikesOf(connection);
    return (
      (await session.confirm(newWarnings(planned, strikes.own.peek()))) && strikes.fire(position, ordered, planned)
    );
  }

  async function fire() {
    if (isFiring.current) return false;
    isFiring.current = true;
    session.refusal.value = undefined;
    const fired = await session.reporting(launch(draft.peek()));
    isFiring.current = false;
    return fired ?? false;
  }

  const setDraft = (next: Draft) => {
    draft.value = next;
  };
  const shown = { ...draft.value, targets: targets.filter(({ target }) => inReach.includes(target)) };
  return { draft: shown, setDraft, plan, fire };
}
