// What the features are timed on. The games are played afresh from a seed, so that nothing can be tuned to them.
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { provinces } from "../support/provinces";
import { binary } from "../support/server";

export interface Input {
  size: "small" | "large";
  /** A finished game, and the path of its file. */
  record: string;
  file: string;
  /** A turn of Red's, with weapons and a front from `from` through `to`. */
  position: string;
  from: string;
  to: string[];
  /** A built-in map, and the file of another. */
  map: string;
  mapFile: string;
  /** A size of army. */
  armies: number;
}

/** A grid of territories in Domination's format, with no picture. */
function gridMap(columns: number, rows: number): string {
  const cells = Array.from({ length: columns * rows }, (_, i) => ({
    n: i + 1,
    x: i % columns,
    y: Math.floor(i / columns),
  }));
  const near = ({ x, y }: (typeof cells)[number]) => cells.filter((c) => Math.abs(c.x - x) + Math.abs(c.y - y) === 1);
  return [
    "[continents]",
    ...Array.from({ length: rows }, (_, row) => `Row_${row} 3 red`),
    "[countries]",
    ...cells.map(({ n, x, y }) => `${n} Land_${n} ${y + 1} ${40 + 60 * x} ${40 + 60 * y}`),
    "[borders]",
    ...cells.map((cell) => [cell, ...near(cell)].map(({ n }) => n).join(" ")),
  ].join("\n");
}

export function makeInputs(folder: string, seed: string): Input[] {
  const write = (name: string, text: string) => {
    writeFileSync(join(folder, name), text);
    return join(folder, name);
  };
  const play = (size: string, map: string) => {
    const records = join(folder, size);
    const bots = "veteran,veteran/hawk,veteran/sentinel,veteran/scorcher";
    const flags = ["--rules", "thermonuclear", "--map", map, "--bots", bots, "--games", "5", "--seed", seed];
    execFileSync(binary(), ["sim", ...flags, "--records", records], { stdio: "ignore" });
    const games = readdirSync(records).map((name) => ({
      file: join(records, name),
      record: readFileSync(join(records, name), "utf8"),
    }));
    return games.toSorted((a, b) => a.record.length - b.record.length)[2] ?? { file: "", record: "" };
  };
  mkdirSync(folder, { recursive: true });
  const turn = ["round 6", "launched", "turn red"];
  const world = [
    "rules thermonuclear",
    "players red blue green",
    "rest green 3",
    "at brazil red 30 weapons 12",
    "at peru blue 4",
  ];
  const dealt = Array.from(
    { length: 254 },
    (_, i) => `at t${i + 1} ${["blue", "green", "red"][Math.floor(i / 5) % 3]} 4`,
  );
  const vast = (...lines: string[]) => provinces(...lines).replace("rules classic", "rules thermonuclear");
  return [
    {
      size: "small",
      ...play("small", "world"),
      position: [...world, "at china blue 20", "at siam red 20", ...turn].join("\n"),
      from: "brazil",
      to: ["peru", "venezuela"],
      map: "world",
      mapFile: write("small.map", gridMap(7, 6)),
      armies: 10,
    },
    {
      size: "large",
      ...play("large", write("vast.nrisk", provinces().replace(/^(rules|players) .*\n/gm, ""))),
      position: vast("at t0 red 300 weapons 120", ...dealt, ...turn),
      from: "t0",
      to: Array.from({ length: 10 }, (_, i) => `t${i + 1}`),
      map: "world-large",
      mapFile: write("large.map", gridMap(17, 15)),
      armies: 500,
    },
  ];
}
