import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { classes } from "../ui/classes";
import { SeatMark } from "../ui/SeatBadge";
import { missileShape } from "../ui/shapes";
import { arc, distance, flightPath, groundPaths, meetsAt, pathOf, pointOn, translate } from "./curves";
import { useGeography, viewBoxOf } from "./geography";
import { arrowPath, Missile } from "./Highlights";
import type { Effect, Visual } from "./model";
import { Embers } from "./Scorch";

/** Each visual is a still picture of one moment `t`, from 0 to 1. */
type Moment<Kind> = Extract<Visual, { kind: Kind }> & { t: number };

const easeOut = (t: number) => 1 - (1 - t) ** 3;
/** The progress of one stage of an effect. */
const stage = (t: number, from: number, to: number) => Math.max(0, Math.min(1, (t - from) / (to - from)));

function March({ from, to, seat, count, t }: Moment<"march">) {
  const geography = useGeography();
  const legs = groundPaths(geography, from, to);
  const along = (1 - Math.cos(t * Math.PI)) * 0.4999 * legs.length;
  const leg = legs[Math.floor(along)];
  if (!leg) return null;
  return (
    <g class={`seat-${seat}`}>
      <path class="march-track" d={pathOf(leg, 0, along % 1)} />
      <g transform={`${translate(pointOn(leg, along % 1))} scale(0.85)`}>
        <SeatMark seat={seat} count={count} />
      </g>
    </g>
  );
}

function Thrust({ from, to, seat, t }: Moment<"thrust">) {
  const geography = useGeography();
  const opacity = Math.min(stage(t, 0, 0.1), 1 - stage(t, 0.85, 1));
  return (
    <path
      class={`thrust seat-${seat}`}
      d={groundPaths(geography, from, to).map(arrowPath).join("")}
      opacity={opacity}
    />
  );
}

/** The loser's colour, pushed off the territory from the attacker's side. */
function Wipe({ from, to, loser, t }: Moment<"wipe">) {
  const geography = useGeography();
  const origin = groundPaths(geography, from, to).at(-1)?.[0] ?? geography.placeOf(from);
  const front = easeOut(t) * (distance(origin, geography.placeOf(to)) + 150);
  return (
    <g class={`wipe seat-${loser}`} clip-path={`url(#clip-${to})`}>
      <circle cx={origin.x} cy={origin.y} r={front + 250} stroke-width="500" />
    </g>
  );
}

function FlyingMissile({ from, to, span: [start, end], t }: Moment<"missile">) {
  return <Missile curve={flightPath(useGeography(), from, to)} at={start + (end - start) * t ** 1.6} />;
}

function Interceptor({ from, origin, to, t }: Moment<"interceptor">) {
  const geography = useGeography();
  const meeting = pointOn(flightPath(geography, origin, to), meetsAt);
  const [climb, burst] = [stage(t, 0, 0.64), stage(t, 0.64, 1)];
  return (
    <g class="interceptor" opacity={1 - burst ** 2}>
      <path d={pathOf(arc(geography.bounds, geography.placeOf(from), meeting), climb * 0.4, climb)} stroke-width="3" />
      {burst > 0 && <circle cx={meeting.x} cy={meeting.y} r={6 + 34 * easeOut(burst)} stroke-width={7 - 6 * burst} />}
    </g>
  );
}

const cloudShape =
  "M-26 0c14-3 19-10 20-34c-9 1-12-2-12-5c-24 2-29-22-10-27c0-17 20-22 28-14c8-8 28-3 28 14c19 5 14 29-10 27c0 3-3 6-12 5c1 24 6 31 20 34z";

/** A blast's area grows in step with the armies that it kills, until it covers a continent. */
const blastScale = (killed: number) => Math.min(3.2, 0.62 + 0.38 * Math.sqrt(Math.max(1, killed)));

/** Its light comes at once, stays while its volley lands, and dies slowly, so that it flashes only once. */
function Blast({ at, fallout, killed, t }: Moment<"blast">) {
  const geography = useGeography();
  const place = geography.placeOf(at);
  const size = blastScale(killed) * (fallout ? 1.3 : 1);
  const [swell, shock, rise] = [easeOut(stage(t, 0, 0.2)), stage(t, 0, 0.5), easeOut(stage(t, 0.2, 0.9))];
  const light = 1 - stage(t, 0.26, 0.62);
  const cloud = Math.min(stage(t, 0.22, 0.42), 1 - stage(t, 0.7, 1));
  // Near the top of the map a cloud spreads, and does not rise out of sight.
  const headroom = Math.max(0.8, (place.y - geography.bounds.y) / 85) / size;
  const height = (0.4 + 0.6 * rise) * Math.min(1, headroom);
  return (
    <g class={classes("blast", fallout && "blast-fallout")} transform={`${translate(place)} scale(${size})`}>
      {light > 0 && (
        <circle r={20 + 62 * swell} fill={fallout ? "url(#fireball-fallout)" : "url(#fireball)"} fill-opacity={light} />
      )}
      {shock < 1 && (
        <circle class="blast-ring" r={115 * easeOut(shock)} stroke-width={2.5 / size} stroke-opacity={1 - shock} />
      )}
      {cloud > 0 && (
        <g transform={`translate(0 8) scale(${0.55 + 0.4 * rise} ${height})`} fill-opacity={cloud}>
          <path class="blast-cloud" d={cloudShape} />
          <path
            class="blast-core"
            d={cloudShape}
            transform={`translate(0 ${-12 - 14 * rise}) scale(${0.7 - 0.2 * rise})`}
          />
        </g>
      )}
    </g>
  );
}

function Fireball({ id, colour }: { id: string; colour: string }) {
  return (
    <radialGradient id={id}>
      <stop offset="0.38" stop-color="#fffdf5" />
      <stop offset="0.5" stop-color={colour} stop-opacity="0.7" />
      <stop offset="1" stop-color={colour} stop-opacity="0" />
    </radialGradient>
  );
}

const fireballs = (
  <defs>
    <Fireball id="fireball" colour="#ff9a5c" />
    <Fireball id="fireball-fallout" colour="#d5e27a" />
  </defs>
);

function Cooling({ at, t }: Moment<"cooling">) {
  return (
    <g clip-path={`url(#clip-${at})`} opacity={1 - t}>
      <Embers territory={useGeography().placeOf(at)} />
    </g>
  );
}

function Tally({ at, change, weapons, t }: Moment<"tally">) {
  const geography = useGeography();
  const { x, y } = geography.placeOf(at);
  const lifted = { x: x + (weapons ? 30 : 0), y: Math.max(geography.bounds.y + 26, y - 18 - 22 * easeOut(t)) };
  return (
    <g
      class={classes("tally", change > 0 && "tally-gain")}
      transform={translate(lifted)}
      opacity={1 - stage(t, 0.7, 1)}
    >
      <text>{change > 0 ? `+${change}` : `−${-change}`}</text>
      {weapons && <path d={missileShape} transform="translate(22 -8)" />}
    </g>
  );
}

function picture(visual: Visual, t: number) {
  switch (visual.kind) {
    case "march":
      return <March {...visual} t={t} />;
    case "thrust":
      return <Thrust {...visual} t={t} />;
    case "wipe":
      return <Wipe {...visual} t={t} />;
    case "missile":
      return <FlyingMissile {...visual} t={t} />;
    case "interceptor":
      return <Interceptor {...visual} t={t} />;
    case "blast":
      return <Blast {...visual} t={t} />;
    case "cooling":
      return <Cooling {...visual} t={t} />;
    case "tally":
      return <Tally {...visual} t={t} />;
  }
}

/** Draws its component again at each frame of the display, until a time on the clock of performance.now(). */
function useFramesUntil(end: number): void {
  const [, setNow] = useState(0);
  useLayoutEffect(() => {
    let frame = requestAnimationFrame(function tick() {
      const now = performance.now();
      if (now < end) frame = requestAnimationFrame(tick);
      setNow(now);
    });
    return () => cancelAnimationFrame(frame);
  }, [end]);
}

/** A layer of its own, so that nothing else is repainted with it. It is there only while something plays. */
export function Effects({ effects }: { effects: Effect[] }) {
  const { bounds } = useGeography();
  const now = performance.now();
  const starts = useRef(new Map<number, number>());
  const timed = effects.map((effect) => ({ effect, start: starts.current.get(effect.key) ?? now + effect.delay }));
  starts.current = new Map(timed.map(({ effect, start }) => [effect.key, start]));
  const end = Math.max(0, ...timed.map(({ effect, start }) => start + effect.duration));
  useFramesUntil(end);
  if (now >= end) return null;
  return (
    <svg class="map-effects" viewBox={viewBoxOf(bounds)} aria-hidden="true">
      {effects.some(({ kind }) => kind === "blast") && fireballs}
      {timed.map(({ effect, start }) => {
        const t = (now - start) / effect.duration;
        return t >= 0 && t < 1 && <g key={effect.key}>{picture(effect, t)}</g>;
      })}
    </svg>
  );
}
