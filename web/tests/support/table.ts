import { expect, type Page } from "@playwright/test";
import { applyChange } from "../../src/table/change";
import type { Legal, Message, NewTable, Seat, Update, View } from "../../src/wire.gen";
import { type Hands, hands } from "./hands";
import { perform } from "./perform";
import { isOnSite } from "./site";
import { type Tap, tapEngine, tapServer } from "./tap";

/** The playing screen as a player works it. It also listens to the page's backend, to know what that was told. */
export class Table {
  /** Every move made so far, in the notation. */
  moves: string[] = [];
  view?: View;
  legal?: Legal;
  finished = false;
  position = -1;
  /** That of the table which `create` opened last. */
  key = "";
  hands: Hands;
  tap!: Tap;

  private constructor(
    readonly page: Page,
    input: keyof typeof hands,
  ) {
    this.hands = hands[input](page);
  }

  /** Call it before the page goes to a table. Others' turns are shown at once, unless a test chooses a speed. */
  static async at(page: Page, input: keyof typeof hands = "mouse"): Promise<Table> {
    await page.addInitScript(() =>
      localStorage.setItem("nukerisk.speed", localStorage.getItem("nukerisk.speed") ?? '"instant"'),
    );
    const table = new Table(page, input);
    table.tap = await (isOnSite(page) ? tapEngine : tapServer)(page, (text) => {
      const { update }: Message = JSON.parse(text);
      if (update) table.#take(update);
    });
    return table;
  }

  #take({ view, frames = [], legal, position, table }: Update): void {
    if (view) [this.view, this.moves] = [view, []];
    for (const { change, move } of frames) {
      if (this.view) this.view = applyChange(this.view, change);
      if (move) this.moves.push(move);
    }
    [this.legal, this.position] = [legal, position];
    if (table) this.finished = table.phase === "finished";
  }

  /** Call it before the page goes to another table. */
  forget(): void {
    [this.legal, this.finished] = [undefined, false];
  }

  async create(table: NewTable): Promise<void> {
    this.key = await this.tap.create(table);
    this.forget();
    await this.page.goto(`/t/${this.key}`);
    await this.settled();
  }

  /** Plays on from a prepared position in the notation. Seats other than `people` go to recruits. */
  open(record: string, people: Seat[] = ["red"]): Promise<void> {
    const seats = (/^\s*players (.*)$/m.exec(record)?.[1]?.split(" ") ?? []) as Seat[];
    return this.create({
      from: { record },
      seats: seats.map((seat) =>
        people.includes(seat) ? { seat, kind: "person" } : { seat, kind: "bot", bot: "recruit" },
      ),
    });
  }

  /** Waits until the game is past a position and over, or the player is to move and the screen shows it. */
  async settled(after = -1): Promise<void> {
    const isReady = async () => {
      if (this.position <= after || !(this.legal || this.finished)) return false;
      return (
        this.finished ||
        this.page.locator(`[data-position="${this.position}"] .play-action-yours, .curtain`).isVisible()
      );
    };
    await expect.poll(isReady, { intervals: [5, 10, 20, 50] }).toBe(true);
  }

  /** Makes a move, written without its seat, as a player would; or several builds, as one draft. */
  async play(...moves: string[]): Promise<void> {
    const before = this.position;
    await perform(this, moves);
    await this.settled(before);
  }

  /** Sends the draft of the starting armies as it stands, and waits until the game has moved on. */
  async deploy(): Promise<void> {
    await this.settled();
    const before = this.position;
    await this.press("Deploy");
    await expect.poll(() => this.position, { intervals: [5, 20, 50] }).toBeGreaterThan(before);
  }

  /** Starts the home page's game with the suggested spread, and waits for the player's first move after that. */
  async playNow(): Promise<void> {
    this.forget();
    await this.press("Play now");
    await this.deploy();
    await this.settled();
  }

  /** Makes moves past the screen, for a test that is about what comes after them. */
  send(moves: string[]): Promise<void> {
    return this.tap.send(moves, this.position);
  }

  get bar() {
    return this.page.getByRole("region", { name: "Your move" });
  }

  /** The name of the step that the action bar shows. */
  step() {
    return this.bar.locator("[data-step]").getAttribute("data-step");
  }

  /** A territory or an ocean. Its text says what stands there. */
  place(id: string) {
    return this.page.locator(`[data-place="${id}"]`);
  }

  pick(id: string) {
    return this.hands.pick(this.place(id));
  }

  button(name: string | RegExp) {
    return this.page.getByRole("button", { name, exact: true });
  }

  press(name: string | RegExp) {
    return this.hands.press(this.button(name));
  }

  choose(name: string | RegExp) {
    return this.hands.choose(this.page.getByRole("radio", { name, exact: true }));
  }

  async enter(name: string, value: number) {
    const field = this.page.getByRole("spinbutton", { name: new RegExp(`^${name}$`, "i") });
    if ((await field.inputValue()) !== String(value)) await this.hands.enter(field, value);
  }
}
