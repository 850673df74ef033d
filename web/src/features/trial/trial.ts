import { backend, refusalOf } from "../../backend";
import { type Setup, tableFor } from "../../screens/home/setup";
import type { Catalogue, TrialQuery, TrialReport } from "../../wire.gen";

/** How long to wait when a server has had too many requests. */
const backOffMs = 1000;

/** A set-up with bots in the people's seats too. */
export function trialOf(setup: Setup, seed: string, catalogue: Catalogue): TrialQuery {
  const bots = setup.seats.map((spec) => (spec.kind === "person" ? { seat: spec.seat, kind: "bot" as const } : spec));
  const { map, options, teams, keepOrder, seats = [] } = tableFor({ ...setup, seats: bots }, catalogue);
  return { rules: setup.set, map, options, teams, keepOrder, seats, seed };
}

/** Asks for one piece of a trial after another, and shows each answer, until it is done or stopped. Throws a Refusal. */
export async function runTrial(
  query: TrialQuery,
  stop: AbortSignal,
  show: (report: TrialReport) => void,
): Promise<TrialReport> {
  let report: TrialReport = {};
  while (!report.done && !stop.aborted) {
    try {
      report = await backend.trial({ ...query, lengths: report.test?.lengths, record: report.record });
      if (!stop.aborted) show(report);
    } catch (thrown) {
      if (refusalOf(thrown).code !== "limit") throw thrown;
      await new Promise((resolve) => setTimeout(resolve, backOffMs));
    }
  }
  return report;
}
