import { hangsAt, meetsAt } from "../map/curves";
import type { Visual } from "../map/model";
import { originsOf, type Sites } from "../screens/play/steps/places";
import type { Frame, GameEvent, Salvo } from "../wire.gen";
import type { Sound } from "./sound";

export type TimedVisual = Visual & { delay: number; duration: number };

/** One step of a frame's animation. */
export interface Beat {
  /** How long to wait before the next beat, in milliseconds. Its visuals may last longer. */
  hold: number;
  visuals?: TimedVisual[];
  sound?: Sound;
  /** A roll to show in the dice tray. */
  roll?: GameEvent;
  /** An event that deserves a headline. */
  headline?: GameEvent;
  /** Armies to take off the badges now. */
  losses?: Record<string, number>;
  /** Territories that now take their state after the frame. */
  settle?: string[];
  focus?: string[];
}

const timed = (visual: Visual, duration: number, delay = 0): TimedVisual => ({ ...visual, duration, delay });

const tally = (at: string, change: number, weapons = false, delay = 0) =>
  change === 0 ? [] : [timed({ kind: "tally", at, change, weapons }, 900, delay)];

const sum = (events: GameEvent[], field: "killed" | "lost") =>
  events.reduce((total, event) => total + (event[field] ?? 0), 0);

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
  last.hold = rolls.at(-1)?.triple ? 1150 : 450;
  first.focus = [to, from];
  first.visuals = [timed({ kind: "thrust", seat, from, to }, 60 * beats.length + 500)];
  return [...beats, { hold: 150, visuals: [...tally(from, -sum(rolls, "lost")), ...tally(to, -sum(rolls, "killed"))] }];
}

/** The site of each missile to draw: one a weapon, up to three from a site and eight in all. */
function missileSites(sites: Sites = {}): string[] {
  const entries = Object.entries(sites);
  return [0, 1, 2].flatMap((nth) => entries.flatMap(([site, count]) => (count > nth ? [site] : []))).slice(0, 8);
}

function launch(event: GameEvent, hangs: boolean): Beat[] {
  const { to = "" } = event;
  const sites = missileSites(originsOf(event));
  const seen = Object.keys(event.sites ?? {});
  const hold = (hangs ? 800 : 1100) + 90 * (sites.length - 1);
  // Missiles leave 90 ms apart. Those that are to hang all get there together.
  const visuals = sites.map((from, i) =>
    timed({ kind: "missile", from, to, span: [0, hangs ? hangsAt : 1] }, hangs ? hold - 90 * i : 1100, 90 * i),
  );
  return [
    {
      hold,
      visuals,
      sound: "launch",
      headline: event,
      settle: seen.filter((site) => site !== to),
      focus: [to, ...seen],
    },
  ];
}

/** The rest of a salvo's flight, once its target's owner has chosen. */
function descent(salvo: Salvo, interception?: GameEvent): Beat {
  const { target: to, weapons } = salvo;
  const sites = missileSites(originsOf(salvo));
  const defenders = missileSites(interception?.sites);
  const stopped = interception?.weapons ?? 0;
  const shotDown =
    stopped >= weapons ? sites.length : Math.min(sites.length - 1, Math.ceil((sites.length * stopped) / weapons));
  const visuals = sites.flatMap((origin, i) =>
    i < shotDown
      ? [
          timed({ kind: "missile", from: origin, to, span: [hangsAt, meetsAt] }, 450),
          timed({ kind: "interceptor", from: defenders[i % defenders.length] ?? to, origin, to }, 700),
        ]
      : [timed({ kind: "missile", from: origin, to, span: [hangsAt, 1] }, 750)],
  );
  return {
    hold: 750,
    visuals,
    sound: stopped ? "intercept" : undefined,
    headline: stopped ? interception : undefined,
    focus: [to],
  };
}

function blast(event: GameEvent): Beat[] {
  const { kind, to = "", killed = 0 } = event;
  const fallout = kind === "crater";
  const visuals = [timed({ kind: "blast", at: to, fallout }, 1500), ...tally(to, -killed, false, 500)];
  return [
    { hold: fallout ? 700 : 0, headline: event, focus: [to] },
    { hold: 1000, visuals, sound: "blast", settle: [to] },
  ];
}

function beatsOf(event: GameEvent, frame: Frame): Beat[] {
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
    case "launch":
      return launch(event, Boolean(frame.change.status?.salvo));
    case "impact":
      return weapons > 0 ? blast(event) : [];
    case "crater":
      return blast(event);
    case "initiative":
      return [{ hold: 150, sound: "dice" }];
    case "doomsday":
    case "out":
      return [{ hold: 1200, headline: event, sound: "alarm" }];
    case "strike":
    case "loot":
    case "swap":
    case "decline":
    case "trade":
    case "wasteland":
    case "reclaim":
      return [{ hold: 700, headline: event }];
    default:
      return [];
  }
}

/** The steps of a frame's animation. `salvo` is the launch that was in the air before it, if one was. */
export function choreograph(frame: Frame, salvo?: Salvo): Beat[] {
  const rolls = frame.events.filter(({ kind }) => kind === "roll");
  const interception = frame.events.find(({ kind }) => kind === "intercept");
  return [
    ...(salvo ? [descent(salvo, interception)] : []),
    ...(rolls.length > 0 ? battle(rolls) : []),
    ...frame.events.flatMap((event) => beatsOf(event, frame)),
  ];
}
