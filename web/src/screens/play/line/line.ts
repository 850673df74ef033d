import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import type { LineOdds } from "../../../wire.gen";
import { type Session, type Turn, useSession } from "../session";
import type { Plan } from "./plan";

interface State {
  plan?: Plan;
  /** The part of the plan that is being carried out. */
  run?: Plan;
  /** Why the line has stopped, or could not be drawn as it was asked. */
  note?: string;
}

/** The mover's line of attack. It outlasts the steps that interrupt combat, but not his turn. */
export class Line {
  readonly #stored = signal<State & { turnKey?: string }>({});
  readonly state: ReadonlySignal<State>;

  constructor(private readonly session: Session) {
    this.state = computed(() => (this.#stored.value.turnKey === session.turnKey.value ? this.#stored.value : {}));
  }

  set(state: State): void {
    this.#stored.value = { ...state, turnKey: this.session.turnKey.peek() };
  }

  /** Goes back to single attacks, pointing at these territories. */
  leave(from?: string, to?: string, note?: string): void {
    batch(() => {
      this.set({ note });
      this.session.aim.value = { mode: "attack", from, to };
    });
  }

  async oddsOf({ position }: Turn, plan: Plan): Promise<LineOdds | undefined> {
    return (await this.session.ask({ attackLine: { position, ...plan } }))?.attackLine;
  }
}

/** A session lasts while one seat holds the device, so no line passes to the next holder. */
const lines = new WeakMap<Session, Line>();

export function useLine(): Line {
  const session = useSession();
  const line = lines.get(session) ?? new Line(session);
  lines.set(session, line);
  return line;
}
