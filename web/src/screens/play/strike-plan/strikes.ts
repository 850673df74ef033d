import { computed, effect, signal, untracked } from "@preact/signals";
import { refusalOf } from "../../../backend";
import { applyChange, turnOf } from "../../../table/change";
import type { Connection } from "../../../table/connection";
import type { Game } from "../../../table/reducer";
import type { PlannedSalvo, Seat, Step, StrikePlan, TargetOrder, View, Warning } from "../../../wire.gen";
import type { Draft } from "./draft";

/** Why a strike has stopped. */
export type Halt = { position: number } & ({ survivor: string } | { trouble: string });

/** A strike that has been ordered, and is not over. */
export interface Strike {
  seat: Seat;
  step: Step;
  turn: string;
  /** Once it has halted, this is the mended one that the player is offered. */
  draft: Draft;
  /** The salvos that are still to fly. */
  waiting: PlannedSalvo[];
  /** The last that flew, and the position before it. Only it can have been intercepted. */
  last?: { salvo: PlannedSalvo; position: number };
  /** The warnings in spite of which the player has fired. */
  accepted: Warning[];
  /** A lone salvo is just a move, and nothing follows its interception. */
  isLone: boolean;
  halt?: Halt;
}

/** The game after the last move that was sent. A strike goes by it, so that no animation uses up its maker's clock. */
const latestView = ({ start, frames }: Game): View =>
  frames.reduce((view, { change }) => applyChange(view, change), start);

const armed = ({ salvos }: StrikePlan) => salvos.filter(({ move }) => move);

/** A request may have 16 KiB, so a strike on a very large map goes in parts. */
const mostLetters = 12_000;

function firstMoves(salvos: PlannedSalvo[]): string[] {
  let letters = 0;
  return salvos
    .flatMap(({ move }) => move ?? [])
    .filter((move, i) => {
      letters += move.length + 3;
      return i === 0 || letters <= mostLetters;
    });
}

/** The warnings of a plan that the player has not accepted for its strike. */
export const newWarnings = ({ warnings = [] }: StrikePlan, strike?: Strike): Warning[] =>
  warnings.filter(({ text }) => !strike?.accepted.some((warning) => warning.text === text));

/** Whether two salvos are as large, and are forecast to end alike. */
function isSame(a: PlannedSalvo, b: PlannedSalvo): boolean {
  const [was, is] = [a.forecast?.unopposed, b.forecast?.unopposed];
  return (
    a.target === b.target &&
    a.weapons === b.weapons &&
    was?.survivors === is?.survivors &&
    was?.conquest === is?.conquest
  );
}

/** The order that makes up for the last salvo, if an interception has kept it from doing what was planned. */
function mendOf({ last, seat }: Strike, game: Game): TargetOrder | undefined {
  if (!last) return undefined;
  const { target, forecast } = last.salvo;
  const { owner, armies = 0, hidden, ground } = latestView(game).territories[target] ?? {};
  const leave = forecast?.unopposed.survivors ?? 0;
  if (!hidden) return owner !== seat && armies > leave ? { target, leave } : undefined;
  const { weapons } =
    game.frames
      .flatMap(({ position, events }) => (position > last.position ? events : []))
      .find(({ kind, to }) => kind === "intercept" && to === target) ?? {};
  return weapons && !ground ? { target, weapons } : undefined;
}

type Link = Pick<Connection, "game" | "request"> & { device: Pick<Connection["device"], "holder"> };

/**
 * Carries out the strikes of a device's seats, salvo by salvo. It lasts as long as the connection, since the screen is
 * made anew when another player takes the device to intercept, and it shows each strike only to its maker.
 */
export class Strikes {
  /** The mover's may be waiting while his victim fires a doomsday from the same device. */
  readonly #bySeat = signal<Partial<Record<Seat, Strike>>>({});
  #isBusy = false;

  /** The holder's. */
  readonly own = computed(() => {
    const holder = this.link.device.holder.value;
    return holder && this.#bySeat.value[holder];
  });

  constructor(private readonly link: Link) {
    effect(() => {
      if (link.game.value) untracked(() => void this.#advance());
    });
  }

  /** Whether a seat has to take the device, to mend his strike. */
  awaitsHolder(seat: Seat): boolean {
    return Boolean(this.#bySeat.value[seat]?.halt) && this.link.device.holder.value !== seat;
  }

  /** Fires a plan that was made in a position, and says whether it did. Throws a Refusal if not even its first salvo flies. */
  async fire(position: number, draft: Draft, plan: StrikePlan): Promise<boolean> {
    const game = this.link.game.peek();
    if (!game?.legal || this.#isBusy) return false;
    const { seat, step } = game.legal;
    const [turn, waiting, accepted] = [turnOf(latestView(game)), armed(plan), plan.warnings ?? []];
    const isLone = waiting.length === 1 && !this.#bySeat.peek()[seat]?.halt;
    await this.#alone(() => this.#send({ seat, step, turn, draft, waiting, accepted, isLone }, position));
    return true;
  }

  /** Gives up what is left of a seat's strike. */
  callOff(seat: Seat): void {
    this.#keep(seat, undefined);
  }

  #keep(seat: Seat, strike: Strike | undefined): void {
    this.#bySeat.value = { ...this.#bySeat.peek(), [seat]: strike };
  }

  /** Updates that come while a request is out are looked at when it is done. */
  async #alone(work: () => Promise<void>): Promise<void> {
    const before = this.link.game.peek();
    this.#isBusy = true;
    try {
      await work();
    } finally {
      this.#isBusy = false;
      if (this.link.game.peek() !== before) void this.#advance();
    }
  }

  async #send(strike: Strike, position: number): Promise<void> {
    const { seat, waiting } = strike;
    const kept = this.#bySeat.peek()[seat];
    const moves = firstMoves(waiting);
    const { fired = 0 } = await this.link.request({ fire: { position, moves } });
    if (this.#bySeat.peek()[seat] !== kept) return;
    const salvo = waiting[fired - 1];
    const last = salvo && { salvo, position: position + fired - 1 };
    this.#keep(seat, strike.isLone ? undefined : { ...strike, waiting: waiting.slice(fired), last });
  }

  #forgetPast(view: View): void {
    const [{ status }, turn] = [view, turnOf(view)];
    const isFiring = status.step === "doomsday" || status.step === "intercept";
    for (const strike of Object.values(this.#bySeat.peek())) {
      const isPast = strike?.turn !== turn || status.step === "over" || (strike.step === "doomsday" && !isFiring);
      if (strike && isPast) this.callOff(strike.seat);
    }
  }

  /** Goes on with the strike of the seat that is to move, if he is back at the step at which he fired it. */
  async #advance(): Promise<void> {
    const game = this.link.game.peek();
    if (!game || this.#isBusy || !Object.values(this.#bySeat.peek()).some(Boolean)) return;
    this.#forgetPast(latestView(game));
    const { legal, position } = game;
    const strike = legal && this.#bySeat.peek()[legal.seat];
    if (!strike || legal.step !== strike.step) return;
    const mend = mendOf(strike, game);
    if (!legal.launch || (!strike.halt && !mend && strike.waiting.length === 0)) return this.callOff(strike.seat);
    if (!strike.halt) await this.#alone(() => this.#resume(strike, position, mend));
  }

  /** Fires the rest if it is still what the player ordered, and otherwise halts with a mended draft. */
  async #resume(strike: Strike, position: number, mend?: TargetOrder): Promise<void> {
    const { seat, waiting } = strike;
    const rest = strike.draft.targets.filter(({ target }) => waiting.some((salvo) => salvo.target === target));
    const draft = { ...strike.draft, targets: mend ? [mend, ...rest] : rest };
    const isWanted = () => this.#bySeat.peek()[seat] === strike;
    let halt: Halt = mend
      ? { position, survivor: mend.target }
      : { position, trouble: "Things have changed since you fired." };
    try {
      const { targets, undoubled } = draft;
      const { strikePlan: plan } = await this.link.request({
        planStrike: { position, targets, undoubled },
      });
      if (!plan || !isWanted()) return;
      const holds = mend
        ? draft.mendsItself && !plan.short
        : waiting.every((was) => plan.salvos.some((is) => isSame(was, is)));
      if (holds && plan.assigned > 0 && newWarnings(plan, strike).length === 0)
        return await this.#send({ ...strike, draft, waiting: armed(plan) }, position);
    } catch (thrown) {
      const { code, message } = refusalOf(thrown);
      if (code === "stale") return;
      halt = { position, trouble: message };
    }
    if (isWanted()) this.#keep(seat, { ...strike, draft, waiting: [], last: undefined, halt });
  }
}

const byConnection = new WeakMap<Connection, Strikes>();

export function strikesOf(connection: Connection): Strikes {
  const strikes = byConnection.get(connection) ?? new Strikes(connection);
  byConnection.set(connection, strikes);
  return strikes;
}
