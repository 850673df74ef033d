import { type Cutscene, cutsceneMs, cutsceneOf } from "../cutscenes/cutscene";
import type { GameEvent, View } from "../wire.gen";
import { type Beat, sum, tally, timed } from "./beat";
import { blast, rippleMs, salvoBeats } from "./salvos";
import type { Passage } from "./volley";

/** A blitz shows at most this many rolls, so that it is over in a second and a half. */
const mostRollsShown = 9;

function battle(rolls: GameEvent[]): Beat[] {
  const [{ seat = "", from = "", to = "" }] = rolls as [GameEvent];
  const stride = Math.ceil(rolls.length / mostRollsShown);
  const beats: Beat[] = [];
  for (let i = 0; i < rolls.length; i += stride) {
    const run = rolls.slice(i, i + stride);
    beats.push({ hold: 120, roll: run.at(-1), sound: "dice" });
    beats.push({ hold: 0, losses: { [from]: sum(run, "lost"), [to]: sum(run, "killed") } });
  }
  const [first, last] = [beats[0] as Beat, beats.at(-2) as Beat];
  last.hold = rolls.at(-1)?.triple ? 800 : 450;
  first.focus = [to, from];
  first.visuals = [timed({ kind: "thrust", seat, from, to }, 60 * beats.length + 500)];
  return [...beats, { hold: 150, visuals: [...tally(from, -sum(rolls, "lost")), ...tally(to, -sum(rolls, "killed"))] }];
}

function beatsOf(event: GameEvent): Beat[] {
  const { seat = "", other = "", from = "", to = "", armies = 0, weapons = 0, killed = 0 } = event;
  const march = timed({ kind: "march", seat, from, to, count: armies || weapons }, 450);
  switch (event.kind) {
    case "claim":
      return [{ hold: 90, sound: "place", settle: [to] }];
    case "place":
    case "arm": {
      const visuals = [...tally(to, armies), ...tally(to, weapons, true)];
      return [{ hold: 220, visuals, sound: "place", settle: [to], focus: [to] }];
    }
    case "capital":
      return [{ hold: 700, sound: "place", headline: event, settle: [to], focus: [to] }];
    case "thinned":
    case "arrival": {
      const sign = event.kind === "arrival" ? 1 : -1;
      const visuals = [...tally(to, sign * armies), ...tally(to, sign * weapons, true)];
      return [{ hold: 400, visuals, settle: [to], focus: [to] }];
    }
    case "overrun":
      return [{ hold: 600, sound: "conquest", settle: [to], focus: [to] }];
    case "toll":
      return [{ hold: 400, visuals: tally(to, -killed), settle: [to], headline: event, focus: [to] }];
    case "conquest":
      return [
        {
          hold: 350,
          visuals: [timed({ kind: "wipe", from, to, loser: other }, 600), march],
          sound: "conquest",
          settle: [from, to],
        },
      ];
    case "occupy":
    case "move":
      return armies + weapons > 0
        ? [{ hold: 400, visuals: [march], sound: "march", settle: [from], focus: [to, from] }]
        : [];
    case "crater":
      return [
        { hold: 400, headline: event, focus: [to], overview: [to] },
        { hold: rippleMs, visuals: blast(to, killed, true), sound: "blast" },
        { hold: 800, settle: [to] },
      ];
    case "open":
      return [{ hold: 0, visuals: [timed({ kind: "cooling", at: to }, 1600)], settle: [to] }];
    case "initiative":
      return [{ hold: 150, sound: "dice" }];
    case "doomsday":
    case "out":
    case "strike":
      return [{ hold: 300, headline: event }];
    case "loot":
    case "swap":
    case "decline":
    case "trade":
    case "reclaim":
      return [{ hold: 700, headline: event }];
    default:
      return [];
  }
}

const staged = (cutscene?: Cutscene): Beat[] => (cutscene ? [{ hold: cutsceneMs - 200, cutscene }] : []);

/** The steps of a passage's animation. `before` is the game before it. */
export function choreograph(passage: Passage, before: View): Beat[] {
  const { events } = passage;
  const rolls = events.filter(({ kind }) => kind === "roll");
  const tell = (event: GameEvent) => [...staged(cutsceneOf(event, passage, before)), ...beatsOf(event)];
  return [
    // The first strike is announced before it flies.
    ...events.filter(({ kind }) => kind === "first-strike").flatMap(tell),
    ...salvoBeats(passage, before.status.salvo),
    ...(rolls.length > 0 ? battle(rolls) : []),
    ...events.filter(({ kind }) => kind !== "first-strike").flatMap(tell),
  ];
}
