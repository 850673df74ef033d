import { useEffect, useState } from "preact/hooks";
import { classes } from "../ui/classes";
import { SeatMark } from "../ui/SeatBadge";
import { missileShape } from "../ui/shapes";
import { arc, distance, flightPath, groundPaths, meetsAt, pathOf, pointOn, translate } from "./curves";
import { useGeography } from "./geography";
import { arrowPath, Missile } from "./Highlights";
import type { Effect, Visual } from "./model";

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

function Blast({ at, fallout, t }: Moment<"blast">) {
  const geography = useGeography();
  const [shock, rise] = [stage(t, 0, 0.45), easeOut(stage(t, 0.04, 0.8))];
  return (
    <g class={classes("blast", fallout && "blast-fallout")}>
      <use class="blast-flash" href={`#land-${at}`} opacity={1 - stage(t, 0.05, 0.25)} />
      <g transform={translate(geography.placeOf(at))}>
        <circle r={40 + 120 * easeOut(shock)} fill={fallout ? "url(#burn)" : "url(#glow)"} opacity={1 - t} />
        <circle class="blast-ring" r={190 * easeOut(shock)} stroke-width={10 * (1 - shock)} opacity={1 - shock} />
        <circle class="blast-ring" r={110 * rise} stroke-width="2" opacity={1 - rise} />
        <g transform={`translate(0 8) scale(${0.4 + 0.75 * rise} ${0.1 + 1.1 * rise})`} opacity={1 - stage(t, 0.6, 1)}>
          <path class="blast-cloud" d={cloudShape} />
          <path
            class="blast-core"
            d={cloudShape}
            transform="translate(0 -12) scale(0.6 0.75)"
            opacity={1 - rise * 0.7}
          />
          <ellipse class="blast-ring" cy="-24" rx={14 + 14 * rise} ry="4" stroke-width="2.5" />
        </g>
      </g>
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
    case "tally":
      return <Tally {...visual} t={t} />;
  }
}

function Playing({ effect }: { effect: Effect }) {
  const { delay, duration } = effect;
  const [t, setT] = useState(-delay / duration);
  useEffect(() => {
    const start = performance.now() + delay;
    let frame = requestAnimationFrame(function tick() {
      const now = (performance.now() - start) / duration;
      setT(now);
      if (now < 1) frame = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(frame);
  }, [delay, duration]);
  return t >= 0 && t < 1 ? picture(effect, t) : null;
}

export function Effects({ effects }: { effects: Effect[] }) {
  return effects.map((effect) => <Playing key={effect.key} effect={effect} />);
}
