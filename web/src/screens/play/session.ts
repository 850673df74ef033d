import { computed, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Request } from "../../backend";
import { refusalOf } from "../../backend";
import type { Marks } from "../../map/model";
import type { Playback, Scene } from "../../playback/playback";
import { turnOf } from "../../table/change";
import type { Connection } from "../../table/connection";
import type { Device } from "../../table/device";
import type { Visit } from "../../table/visit";
import { capitalize, isolate } from "../../ui/words";
import type { ApiError, Board, Catalogue, Hint, Legal, Numbers, Preview, Reply, Rules, Warning } from "../../wire.gen";

/** A scene in which the viewer is to move. */
export type Turn = Scene & { legal: Legal };

/** What the current step shows on the map, and what it does when the map is pointed at. */
export interface MapControl {
  marks?: Marks;
  onPick?: (place: string, alternate: boolean) => void;
  onCancel?: () => void;
}

/** What the mover is pointing at in combat. It outlasts the steps that interrupt combat. */
export interface Aim {
  mode: "attack" | "launch" | "move" | "strike";
  from?: string;
  to?: string;
}

/** What the parts of the playing screen share, and their one way of sending a move. It lasts while one seat holds the device. */
export class Session {
  readonly control = signal<MapControl>({});
  /** Overrides `control` while the player uses the map for something else, such as asking a teammate. */
  readonly detour = signal<MapControl | undefined>(undefined);
  /** Marks that replace some of the step's until the map is pointed at, such as a puzzle's solution. */
  readonly spotlight = signal<Marks | undefined>(undefined);
  /** `detour` if it is set, and otherwise `control` under the spotlight. */
  readonly map = computed(() => {
    const [control, spotlight] = [this.control.value, this.spotlight.value];
    const roles = { ...spotlight?.roles, ...control.marks?.roles };
    return (
      this.detour.value ?? (spotlight ? { ...control, marks: { ...control.marks, ...spotlight, roles } } : control)
    );
  });
  readonly aim = signal<Aim>({ mode: "attack" });
  /** The latest refusal, until it is dismissed. */
  readonly refusal = signal<ApiError | undefined>(undefined);
  /** The latest hint. It is shown until the game moves on or the map is pointed at. */
  readonly hint = signal<Hint | undefined>(undefined);
  /** A move that waits for the player to confirm it. */
  readonly pending = signal<{ warnings: Warning[]; settle: (goAhead: boolean) => void } | undefined>(undefined);
  readonly device: Device;
  readonly turnKey = computed(() => turnOf(this.playback.scene.value?.view));

  #previews = { position: -1, byMove: new Map<string, Promise<Preview>>() };
  #sending = false;

  readonly connection: Connection;
  readonly playback: Playback;
  // These do not change once a game has begun.
  readonly catalogue: Catalogue;
  readonly board: Board;
  readonly rules: Rules;
  readonly numbers: Numbers;
  /** A puzzle, or another scenario with a goal, has no advice and no standing orders, and its rivals are no bots. */
  readonly isPuzzle: boolean;

  constructor({ connection, playback, catalogue, map, table }: Visit) {
    this.connection = connection;
    this.playback = playback;
    this.catalogue = catalogue;
    this.board = map.board;
    this.rules = table.rules;
    this.numbers = table.numbers;
    this.isPuzzle = Boolean(table.scenario?.task);
    this.device = connection.device;
  }

  /** The seats that this device plays. */
  get seats() {
    return this.connection.you.value?.seats ?? [];
  }

  readonly sitter = (seat?: string) => this.connection.table.value?.seats.find((sitter) => sitter.seat === seat);

  readonly nameOf = (seat = "nobody") => isolate(this.sitter(seat)?.name ?? capitalize(seat));

  /** Whether the seat can be called "you". */
  readonly isYou = (seat?: string) => !this.device.isShared.value && seat !== undefined && this.seats[0] === seat;

  /** Dismisses the notices, the hint and the dice. It is called when the player points at the map. */
  clearNotices(): void {
    const { skipped, overlay } = this.playback;
    for (const notice of [this.hint, this.spotlight, this.refusal, skipped, overlay.roll, overlay.headline])
      notice.value = undefined;
  }

  /** Sends a request, and shows its refusal if it gets one. */
  async ask(request: Request): Promise<Reply | undefined> {
    return this.reporting(this.connection.request(request));
  }

  /** What a move, written without its seat, would do. */
  preview({ position, legal }: Turn, move: string): Promise<Preview> {
    if (this.#previews.position !== position) this.#previews = { position, byMove: new Map() };
    const { byMove } = this.#previews;
    const known = byMove.get(move);
    if (known) return known;
    const asked = this.connection
      .request({ preview: { position, move: `${legal.seat} ${move}` } })
      .then(({ preview }) => preview ?? {});
    byMove.set(move, asked);
    asked.catch(() => byMove.delete(move));
    return asked;
  }

  /** Has the server say why a move that the player seems to want is not allowed. */
  explain(turn: Turn, move: string): void {
    void this.reporting(this.preview(turn, move));
  }

  /** Makes moves, written without their seat, and says whether they were made. */
  async play({ position, legal }: Turn, ...moves: string[]): Promise<boolean> {
    if (this.#sending) return false;
    this.#sending = true;
    this.refusal.value = undefined;
    const reply = await this.ask({ play: { position, moves: moves.map((move) => `${legal.seat} ${move}`) } });
    this.#sending = false;
    return reply !== undefined;
  }

  /** Makes a move, asking first if the server has a warning about it: a broken pact, or a likely slip. */
  async playWithCare(turn: Turn, move: string): Promise<boolean> {
    const preview = await this.reporting(this.preview(turn, move));
    return preview !== undefined && (await this.confirm(preview.warnings)) && this.play(turn, move);
  }

  /** Says whether the player goes ahead in spite of some warnings. With none he is not asked, nor in a puzzle, whose solution may look like a slip. */
  async confirm(warnings: Warning[] = []): Promise<boolean> {
    if (warnings.length === 0 || this.isPuzzle) return true;
    const goAhead = await new Promise<boolean>((settle) => {
      this.pending.value = { warnings, settle };
    });
    this.pending.value = undefined;
    return goAhead;
  }

  /** Shows the refusal of a request, unless it is `stale`: the screen is then about to show the newer position. */
  async reporting<T>(answer: Promise<T>): Promise<T | undefined> {
    try {
      return await answer;
    } catch (thrown) {
      const refusal = refusalOf(thrown);
      if (refusal.code !== "stale") this.refusal.value = refusal;
      return undefined;
    }
  }
}

export const SessionContext = createContext<Session | undefined>(undefined);

export function useSession(): Session {
  const session = useContext(SessionContext);
  if (!session) throw new Error("useSession is for the parts of a PlayScreen");
  return session;
}
