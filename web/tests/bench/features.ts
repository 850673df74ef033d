// Every feature that somebody waits for, and how it is reached.
import { readFileSync } from "node:fs";
import type { Analysis, Created, Seat, SeatSpec, TrialQuery, TrialReport } from "../../src/wire.gen";
import type { Input } from "./inputs";
import type { Way } from "./ways";

export interface Feature {
  name: string;
  /** How long a person can wait for it, in milliseconds. A browser has `inWorker`, if that is given. */
  allowed: number;
  inWorker?: number;
  /** The arguments of the command that does it. */
  command?: (input: Input) => string[];
  /** What comes before it, and is not timed. */
  prepare?: (way: Way, input: Input) => Promise<unknown>;
  run?: (way: Way, input: Input) => Promise<unknown>;
}

/** An answer within the first seems immediate, and one within the second does not break a train of thought. */
const [atOnce, aMoment] = [100, 1000];

const bots = (bot: string, ...seats: Seat[]) => seats.map((seat): SeatSpec => ({ seat, kind: "bot", bot }));
const red: SeatSpec = { seat: "red", kind: "person" };
const opened = async (way: Way, created: Promise<Created>) => way.join((await created).key);

const sitDown = (way: Way, { position }: Input) =>
  opened(
    way,
    way.call("createTable", { from: { record: position }, seats: [red, ...bots("general", "blue", "green")] }),
  );
const build = (way: Way, { from }: Input) => way.play(`red place ${from} ${way.update?.legal?.place?.max}`);

async function toCombat(way: Way, input: Input): Promise<void> {
  await sitDown(way, input);
  await build(way, input);
}

async function review(way: Way, { record }: Input): Promise<void> {
  for (let [part, parts] = [0, 1]; part < parts; part++) {
    parts = (await way.call<Analysis>("analyse", { record, seat: "red", part })).parts;
  }
}

async function trial(way: Way, { map }: Input, more: Partial<TrialQuery>): Promise<void> {
  const query = {
    rules: "thermonuclear",
    map,
    seats: bots("veteran", "red", "blue", "green", "yellow"),
    seed: "bench",
  };
  for (let report: TrialReport = {}; !report.done; ) {
    report = await way.call("trial", { ...query, ...more, lengths: report.test?.lengths, record: report.record });
  }
}

/** A browser reads a map in a worker of its own, so this goes through the screen. */
async function addMap(way: Way, { mapFile }: Input): Promise<void> {
  const { page } = way;
  await page.getByRole("button", { name: /^Map:/ }).click();
  const choosing = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Add a map" }).click();
  const chooser = await choosing;
  const began = performance.now();
  await chooser.setFiles({ name: `grid-${Date.now()}.map`, mimeType: "text/plain", buffer: readFileSync(mapFile) });
  await page.getByRole("button", { name: "Choose it" }).waitFor();
  way.ms += performance.now() - began;
  await page.getByRole("button", { name: "Choose it" }).click();
}

const puzzle = (way: Way, id: string) => opened(way, way.call("openPuzzle", undefined, id));

export const features: Feature[] = [
  {
    name: "start a game",
    allowed: aMoment,
    run: (way, { map }) =>
      opened(
        way,
        way.call("createTable", { rules: "thermonuclear", map, seats: [red, ...bots("veteran", "blue", "green")] }),
      ),
  },
  { name: "play on from a position", allowed: aMoment, run: sitDown },
  { name: "a move", allowed: atOnce, prepare: sitDown, run: build },
  { name: "a hint", allowed: aMoment, prepare: sitDown, run: (way) => way.ask({ hint: true }) },
  {
    name: "a preview",
    allowed: atOnce,
    prepare: toCombat,
    run: (way, { from, to }) => way.ask({ preview: { position: way.position, move: `red blitz ${from} ${to[0]}` } }),
  },
  {
    name: "a line of attack",
    allowed: atOnce,
    prepare: toCombat,
    run: (way, { from, to }) => way.ask({ attackLine: { position: way.position, from, through: to } }),
  },
  {
    name: "a strike plan",
    allowed: atOnce,
    prepare: toCombat,
    run: (way, { to }) =>
      way.ask({ planStrike: { position: way.position, targets: to.map((target) => ({ target })) } }),
  },
  {
    name: "threats",
    allowed: atOnce,
    prepare: toCombat,
    run: (way) => way.ask({ threats: { position: way.position, seat: "red" } }),
  },
  {
    name: "two generals' turns",
    allowed: 2 * aMoment,
    async prepare(way, input) {
      await toCombat(way, input);
      await way.ask({ order: { seat: "red", order: "save", doomsday: "hold" } });
    },
    run: (way) => way.play("red end"),
  },
  { name: "the list of games", allowed: atOnce, run: (way) => way.call("tables") },
  { name: "the record", allowed: atOnce, run: (way) => way.call("record") },
  { name: "check a file", allowed: aMoment, command: ({ file }) => ["check", file] },
  {
    name: "a replay",
    allowed: aMoment,
    command: ({ file }) => ["replay", file],
    // The note keeps a game's chances from being found in the cache.
    run: (way, { record }) => way.call("replayFile", record.replace("note ", `note run ${Math.random()}\nnote `)),
  },
  {
    name: "a review",
    allowed: 5 * aMoment,
    inWorker: 30 * aMoment,
    command: ({ file }) => ["review", file, "--seat", "red"],
    run: review,
  },
  { name: "open a position", allowed: aMoment, run: (way, { position }) => way.call("position", { record: position }) },
  { name: "the list of puzzles", allowed: atOnce, run: (way) => way.call("puzzles", undefined, "2027-01-01") },
  {
    name: "a rival's answer in a puzzle",
    allowed: aMoment,
    async prepare(way, { size }) {
      await puzzle(way, size === "small" ? "the-moat" : "the-crossing");
      await way.ask({ restart: true }, true);
      if (size === "large") await way.play("red place brazil 5");
    },
    run: (way, { size }) => way.play(size === "small" ? "red nuke indonesia" : "red move brazil north-africa 16"),
  },
  {
    name: "test house rules",
    allowed: 5 * aMoment,
    inWorker: 30 * aMoment,
    command: ({ map }) => {
      const table = ["--rules", "thermonuclear", "--map", map, "--bots", "veteran,veteran,veteran,veteran"];
      return ["sim", ...table, "--games", "150", "--compare", "yield=1,2"];
    },
    run: (way, input) => trial(way, input, { options: { yield: "2" } }),
  },
  { name: "a game to watch", allowed: aMoment, run: (way, input) => trial(way, input, { watch: true }) },
  {
    name: "the odds of a battle",
    allowed: atOnce,
    command: ({ armies }) => ["odds", String(armies), String(armies)],
    run: (way, { armies }) =>
      way.call("realBoard", { rules: "fallout", players: 4, battle: { attackers: armies, defenders: armies } }),
  },
  { name: "add a map", allowed: 3 * aMoment, command: ({ mapFile }) => ["map", "show", mapFile], run: addMap },
];
