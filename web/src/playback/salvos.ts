import { hangsAt, meetsAt } from "../map/curves";
import { originsOf, type Sites } from "../screens/play/steps/places";
import { count } from "../ui/words";
import type { GameEvent, Salvo } from "../wire.gen";
import { type Beat, sum, type TimedVisual, tally, timed } from "./beat";
import type { Passage } from "./volley";

/** The beats of weapons: their flight, their interception and their blasts. */

const blastMs = 1900;

/**
 * A volley lands within this time. It is shorter than a blast's light takes to start fading, so that all its blasts
 * together are one flash (WCAG 2.3.1).
 */
export const rippleMs = 400;

/** How many missiles are drawn for one salvo, and for a volley unless it has more salvos than that. */
const mostInSalvo = 8;
const mostInVolley = 24;

/** The site of each missile to draw: one a weapon, and up to three from a site. */
function missileSites(sites: Sites = {}, most = mostInSalvo): string[] {
  const entries = Object.entries(sites);
  return [0, 1, 2].flatMap((nth) => entries.flatMap(([site, count]) => (count > nth ? [site] : []))).slice(0, most);
}

const targetsOf = (launches: GameEvent[]) => [...new Set(launches.map(({ to = "" }) => to))];

/** How long after the first of some targets one is hit. */
const lagOf = (target: string, targets: string[]) => (rippleMs * targets.indexOf(target)) / targets.length;

function headlineOf([first, ...rest]: [GameEvent, ...GameEvent[]]): GameEvent {
  if (rest.length === 0) return first;
  const weapons = count(sum([first, ...rest], "weapons"), "weapon");
  return { kind: "launch", seat: first.seat, text: `${rest.length + 1} salvos are in the air: ${weapons}` };
}

/** Salvos fly to their targets, or a single one to where it `hangs` while its target's owner chooses. */
function flight(launches: [GameEvent, ...GameEvent[]], hangs: boolean): Beat {
  const targets = targetsOf(launches);
  const each = Math.max(1, Math.min(mostInSalvo, Math.floor(mostInVolley / launches.length)));
  const missiles = launches.flatMap(({ to = "", ...launch }) =>
    missileSites(originsOf(launch), each).map((from) => ({ from, to })),
  );
  // They leave one after another, and those for one target get there together.
  const apart = Math.min(90, 700 / missiles.length);
  const hold = (hangs ? 800 : launches.length > 1 ? 1400 : 1100) + apart * (missiles.length - 1);
  const visuals = missiles.map((trip, i) =>
    timed(
      { kind: "missile", ...trip, span: [0, hangs ? hangsAt : 1] },
      hold + lagOf(trip.to, targets) - apart * i,
      apart * i,
    ),
  );
  const seen = launches.flatMap(({ sites = {} }) => Object.keys(sites));
  return {
    hold,
    visuals,
    sound: launches.length > 1 ? "volley" : "launch",
    headline: headlineOf(launches),
    settle: seen.filter((site) => !targets.includes(site)),
    focus: [...targets, ...seen],
    overview: targets.length > 1 ? [...targets, ...seen] : undefined,
  };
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

/** A blast and its count of the dead. Where fog hides that count, `killed` is 0 and the blast is the smallest. */
export const blast = (at: string, killed: number, fallout: boolean, delay = 0): TimedVisual[] => [
  timed({ kind: "blast", at, fallout, killed }, blastMs, delay),
  ...tally(at, -killed, false, delay + 700),
];

/** The ground changes under the blasts' light, and all at once, since redrawing it is the dearest thing that the map does. */
function landing(targets: string[], events: GameEvent[]): Beat[] {
  const impacts = events.filter(({ kind }) => kind === "impact");
  const wasted = events.filter(({ kind }) => kind === "wasteland");
  const visuals = targets.flatMap((target) => {
    const onTarget = impacts.filter(({ to }) => to === target);
    return blast(target, sum(onTarget, "killed"), false, lagOf(target, targets));
  });
  const headline =
    wasted[0] && wasted[1] ? { ...wasted[0], text: `${wasted.length} territories are laid waste` } : wasted[0];
  return [
    { hold: rippleMs, visuals, sound: "blast", headline: targets.length > 1 ? undefined : impacts[0] },
    { hold: wasted.length > 1 ? 2200 : wasted.length > 0 ? 1200 : 600, headline, settle: targets },
  ];
}

/** All that weapons do in a passage. `inAir` is the salvo that hung over its target before it, if one did. */
export function salvoBeats({ events, change }: Passage, inAir?: Salvo): Beat[] {
  if (inAir) {
    const interception = events.find(({ kind }) => kind === "intercept");
    const lands = (interception?.weapons ?? 0) < inAir.weapons;
    return [descent(inAir, interception), ...(lands ? landing([inAir.target], events) : [])];
  }
  const [first, ...rest] = events.filter(({ kind }) => kind === "launch");
  if (!first) return [];
  const hangs = Boolean(change.status?.salvo);
  return [flight([first, ...rest], hangs), ...(hangs ? [] : landing(targetsOf([first, ...rest]), events))];
}
