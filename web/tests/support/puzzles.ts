import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import type { Created, Table as Described } from "../../src/wire.gen";
import { isOnSite } from "./site";
import type { Table } from "./table";
import { callEngine } from "./tap";

export const panel = (page: Page) => page.getByRole("region", { name: "Puzzle", exact: true });

/** The id in the page's address. */
export const puzzleAt = (page: Page) => /\/puzzles\/([\w-]+)/.exec(page.url())?.[1] ?? "";

/** The moves of a composed puzzle's first `note solution` or `note fails`. */
export function lineOf(id: string, note: "solution" | "fails"): string[] {
  const file = readFileSync(new URL(`../../../internal/study/puzzles/composed/${id}.nrisk`, import.meta.url), "utf8");
  return new RegExp(`^note ${note} (.*)$`, "m").exec(file)?.[1]?.split(/;\s*/) ?? [];
}

/** What the backend tells of the unfinished attempt that the page is at. */
export async function taskAt({ page, tap }: Table) {
  const { key }: Created = isOnSite(page)
    ? await callEngine(page, "openPuzzle", puzzleAt(page))
    : await (await page.request.post(`/api/v1/puzzles/${puzzleAt(page)}/attempt`)).json();
  return (await tap.ask<Described>("table", key)).scenario?.task;
}

/** Does something that leads to the start of an attempt, and waits for that. */
export async function begin(table: Table, open: () => Promise<unknown>): Promise<void> {
  const before = await panel(table.page).elementHandles();
  table.forget();
  await open();
  for (const old of before) await old.waitForElementState("hidden").catch(() => {});
  await table.settled();
}

const isBuild = (move = "") => /^(place|arm) /.test(move);

/** Makes a line's moves with the screen's controls, until there is a verdict. Builds in a row are one draft. */
export async function playLine(table: Table, line: string[]): Promise<void> {
  for (
    const rest = line.map((move) => move.replace(`${table.legal?.seat} `, ""));
    rest.length > 0 && !table.finished;
  ) {
    const builds = rest.findIndex((move) => !isBuild(move));
    await table.play(...rest.splice(0, builds < 0 ? rest.length : Math.max(1, builds)));
  }
}
