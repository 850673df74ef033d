import { classes } from "../ui/classes";
import type { Arrowhead, DrawnLane } from "../wire.gen";
import { translate } from "./curves";
import { centreOf, type Point, useGeography } from "./geography";

function OneWay({ at, angle }: Arrowhead) {
  return <path class="one-way" transform={`${translate(at)} rotate(${angle})`} d="M8 0-6 7-3 0-6-7z" />;
}

/** Says where a lane that runs off the map leads. */
function Caption({ at, to }: { at: Point; to: string }) {
  const { bounds, placeName } = useGeography();
  return (
    <text x={at.x} y={at.y} text-anchor={at.x < centreOf(bounds).x ? "start" : "end"}>
      to {placeName(to)}
    </text>
  );
}

function Lane({ from, to, path, ports, exits = [], oneWay, land }: DrawnLane) {
  return (
    <g class={classes("lane", land && "lane-land")}>
      <path class="lane-line" d={path} />
      {ports.map(({ x, y }) => (
        <circle key={`${x} ${y}`} cx={x} cy={y} r="2.3" />
      ))}
      {exits.map(({ caption }, i) => (
        <Caption key={i === 0 ? to : from} at={caption} to={i === 0 ? to : from} />
      ))}
      {oneWay && <OneWay {...oneWay} />}
    </g>
  );
}

/** The lines between neighbours that do not touch, and an arrowhead on each border that is crossed one way (M3). */
export function Lanes({ extra }: { extra?: boolean }) {
  const { lanes, gates = [] } = useGeography();
  return (
    <>
      {lanes.map((lane) => (extra || !lane.extra) && <Lane key={`${lane.from} ${lane.to}`} {...lane} />)}
      {gates.map((gate) => (
        <OneWay key={translate(gate.at)} {...gate} />
      ))}
    </>
  );
}
