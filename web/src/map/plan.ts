import { count, listOf } from "../ui/words";
import type { Plan, PlanStep } from "../wire.gen";
import type { Marks } from "./model";

/** The places that a plan is about, in the order in which it comes to them. */
export function placesOf({ armies = {}, weapons = {}, steps = [] }: Plan): string[] {
  const ofStep = ({ kind, from = [], to }: PlanStep) => [...(kind === "salvo" ? [] : from), ...(to ? [to] : [])];
  return [...new Set([...Object.keys(armies), ...Object.keys(weapons), ...steps.flatMap(ofStep)])];
}

/** The marks that show a plan: it is drawn and brought into sight, and the rest of the map is dimmed. */
export function planMarks(plan: Plan): Marks & { focus: string[] } {
  const focus = placesOf(plan);
  const sites = plan.steps?.flatMap(({ from = [] }) => from) ?? [];
  const roles = Object.fromEntries([...focus, ...sites].map((id) => [id, "involved" as const]));
  return { plan, focus, roles, dim: focus.length > 0 };
}

type Namer = (id: string) => string;

/** What a plan trades, places and builds, as a sentence. It is empty if there is none of that. */
export function buildsInWords({ trades, armies = {}, weapons = {} }: Plan, placeName: Namer): string {
  const spend = (verb: string, piece: string, builds: Record<string, number>) => {
    const parts = Object.entries(builds).map(([id, n]) => `${count(n, piece)} in ${placeName(id)}`);
    return parts.length > 0 ? [`${verb} ${listOf(parts)}`] : [];
  };
  const parts = [
    ...(trades ? [`Trade ${count(trades, "set")}.`] : []),
    ...[...spend("Place", "army", armies), ...spend("Build", "weapon", weapons)].map((words) => `${words}.`),
  ];
  return parts.join(" ");
}

/** One of a plan's numbered steps, as a sentence. */
export function stepInWords(
  { kind, from = [], to = "", armies, weapons, undoubled }: PlanStep,
  placeName: Namer,
): string {
  const [source, target] = [listOf(from.map(placeName)), placeName(to)];
  const pieces = listOf([...(armies ? [count(armies, "army")] : []), ...(weapons ? [count(weapons, "weapon")] : [])]);
  return {
    attack: `Attack ${target} from ${source}${armies ? `, and move in ${armies}` : ""}.`,
    salvo: `Fire ${pieces} at ${target} from ${source}${undoubled ? ", undoubled" : ""}.`,
    intercept: weapons ? `Intercept with ${pieces} from ${source}.` : "Hold fire.",
    strike: `Play the card that nukes ${target}.`,
    move: `Move ${pieces} from ${source} to ${target}.`,
  }[kind];
}
