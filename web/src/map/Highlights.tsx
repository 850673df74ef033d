import { classes } from "../ui/classes";
import { missileShape } from "../ui/shapes";
import type { TabSide } from "./crowding";
import {
  arc,
  type Curve,
  distance,
  flightPath,
  groundPaths,
  hangsAt,
  heading,
  meetsAt,
  pathOf,
  pointOn,
  translate,
} from "./curves";
import { type Point, useGeography } from "./geography";
import type { Flight, Marks, Position, Role } from "./model";

/** Outlines that must show against any seat's colour get an edge of ink. */
const edged: (Role | undefined)[] = ["source", "target", "aimed", "defender", "risk"];

/** Tints, outlines and beacons: the marks that lie under the badges. */
export function Outlines({ marks: { roles = {}, dim, beacons = [] }, position }: { marks: Marks; position: Position }) {
  const { territories, placeOf } = useGeography();
  const lit = territories.filter(({ id }) => roles[id]);
  return (
    <>
      {dim && (
        <g class="outline-dim">{territories.map(({ id }) => !roles[id] && <use key={id} href={`#land-${id}`} />)}</g>
      )}
      {lit.map(({ id, x, y }) => (
        <g key={`${id} ${roles[id]}`} class={`outline outline-${roles[id]} seat-${position.lands[id]?.owner}`}>
          {edged.includes(roles[id]) && <use class="outline-edge" href={`#land-${id}`} />}
          <use href={`#land-${id}`} />
          {roles[id] === "struck" &&
            [36, 62, 94].map((r) => <circle key={r} cx={x} cy={y} r={r} opacity={1.1 - r / 110} />)}
        </g>
      ))}
      {beacons.map((id) => (
        <g key={id} transform={translate(placeOf(id))}>
          <circle class="beacon" r="34" />
        </g>
      ))}
    </>
  );
}

/** A tapered arrow along a curve, stopping short of the badges at its ends. */
export function arrowPath(curve: Curve): string {
  const length = distance(curve[0], curve[2]);
  const [start, tip] = [Math.min(0.28, 22 / length), 1 - Math.min(0.28, 24 / length)];
  const neck = tip - Math.min(22 / length, (tip - start) * 0.55);
  const beside = (t: number, offset: number) => {
    const [{ x, y }, angle] = [pointOn(curve, t), heading(curve, t)];
    return `${x - Math.sin(angle) * offset} ${y + Math.cos(angle) * offset}`;
  };
  const flank = (side: number) =>
    Array.from({ length: 13 }, (_, i) => beside(start + ((neck - start) * i) / 12, side * (1.2 + i * 0.36)));
  return `M${[...flank(1), beside(neck, 13), beside(tip, 0), beside(neck, -13), ...flank(-1).reverse()].join("L")}z`;
}

export function Arrow({ from, to }: { from: string; to: string }) {
  return <path key={`${from} ${to}`} class="arrow" d={groundPaths(useGeography(), from, to).map(arrowPath).join("")} />;
}

/** A missile at a fraction of its arc, with its trail. */
export function Missile({ curve, at }: { curve: Curve; at: number }) {
  const clearOfBadge = Math.min(at, 20 / distance(curve[0], curve[2]));
  return (
    <g class="missile">
      <path class="missile-trail" d={pathOf(curve, clearOfBadge, at)} />
      <path class="missile-flame" d={pathOf(curve, at * 0.7, at)} />
      <g transform={`${translate(pointOn(curve, at))} rotate(${90 + (heading(curve, at) * 180) / Math.PI})`}>
        <circle cy="6" r="24" fill="url(#glow)" />
        <path class="missile-body" d={missileShape} transform="scale(1.6)" />
      </g>
    </g>
  );
}

function Count({ count, at }: { count: number; at: Point }) {
  return (
    <g class={classes("flight-count", count === 0 && "flight-count-none")} transform={translate(at)}>
      <rect x="-17" y="-11" width="34" height="22" rx="3" />
      <text y="5">×{count}</text>
    </g>
  );
}

/** It stands on the left of its badge, unless the count of weapons may. */
function Shield({ count, tab }: { count: number; tab?: TabSide }) {
  return (
    <g class="cover" transform={`translate(${tab === "left" ? 27 : -27} 0)`}>
      <path d="M0-12l10 3v9c0 6-5 10-10 13c-5-3-10-7-10-13v-9z" transform={count > 99 ? "scale(1.4 1)" : undefined} />
      <text y="4.6">{count}</text>
    </g>
  );
}

/** What stands by a badge, and grows with it: its cover, and the weapons that are meant for it. */
function Tags({ marks: { cover = {}, salvos = {} } }: { marks: Marks }) {
  const { territories, crowding } = useGeography();
  return (
    <g style={{ "--most": crowding.badges }}>
      {territories.map((territory) => {
        const [shield, salvo] = [cover[territory.id], salvos[territory.id]];
        if (!shield && salvo === undefined) return null;
        const tab = crowding.tabs.get(territory.id);
        return (
          <g key={territory.id} transform={translate(territory)} data-tags={territory.id}>
            <g class="piece">
              {shield ? <Shield count={shield} tab={tab} /> : null}
              {salvo !== undefined && <Count count={salvo} at={{ x: 0, y: tab === "above" ? -48 : -27 }} />}
            </g>
          </g>
        );
      })}
    </g>
  );
}

function Salvo({ from, to, count, kind }: Flight) {
  const geography = useGeography();
  const curve = flightPath(geography, from, to);
  const incoming = kind === "incoming";
  const tag = pointOn(curve, incoming ? hangsAt : 0.5);
  return (
    <g class={`flight flight-${kind}`}>
      <path class="flight-path" d={pathOf(curve, incoming ? hangsAt : 0.06, 0.94)} />
      {incoming && <Missile curve={curve} at={hangsAt} />}
      {kind !== "plotted" && (
        <Count count={count} at={{ x: tag.x, y: Math.max(geography.bounds.y + 14, tag.y - (incoming ? 30 : 0)) }} />
      )}
    </g>
  );
}

function Interception({ from, against }: { from: string; against: Flight }) {
  const geography = useGeography();
  const { bounds, placeOf } = geography;
  const meeting = pointOn(flightPath(geography, against.from, against.to), meetsAt);
  return (
    <g class="interceptor">
      <path d={pathOf(arc(bounds, placeOf(from), meeting), Math.min(0.5, 18 / distance(placeOf(from), meeting)))} />
      <g transform={translate(meeting)}>
        <circle r="9" />
        <path d="M-3.5-3.5l7 7M3.5-3.5l-7 7" />
      </g>
    </g>
  );
}

/** Arcs and tags: the marks that lie over the badges. */
export function Flights({ marks }: { marks: Marks }) {
  const { flights = [] } = marks;
  const salvo = flights.filter(({ kind }) => kind !== "interceptor");
  const interceptors = flights.filter(({ kind }) => kind === "interceptor");
  return (
    <>
      {salvo.map((flight) => (
        <Salvo key={`${flight.from} ${flight.to}`} {...flight} />
      ))}
      {interceptors.map(({ from }, i) => {
        const against = salvo[i % salvo.length];
        return against && <Interception key={from} from={from} against={against} />;
      })}
      <Tags marks={marks} />
    </>
  );
}
