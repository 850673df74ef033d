import { missileShape, seatShape, trefoilShape } from "../ui/shapes";
import type { Cutscene } from "./cutscene";

/** Line drawings on a sheet of 240 by 120, centred on the origin. `order` says when a part appears. */

const inTurn = (order: number) => ({ "--order": order });

function Line({ d, order = 0, faint }: { d: string; order?: number; faint?: boolean }) {
  return <path class="cutscene-stroke" d={d} pathLength="1" opacity={faint ? 0.45 : 1} style={inTurn(order)} />;
}

function Solid({ d, at, order }: { d: string; at: string; order: number }) {
  return <path class="cutscene-solid" d={d} transform={at} style={inTurn(order)} />;
}

const ring = (r: number) => `M0 ${-r}a${r} ${r} 0 1 1 0 ${2 * r}a${r} ${r} 0 1 1 0 ${-2 * r}`;

/** Strokes round the origin, like the hours of a clock. */
const spokes = (n: number, from: number, to: number) =>
  Array.from({ length: n }, (_, i) => {
    const [x, y] = [Math.sin((2 * Math.PI * i) / n), Math.cos((2 * Math.PI * i) / n)];
    return `M${x * from} ${y * from}L${x * to} ${y * to}`;
  }).join("");

const silos = (
  <>
    <Line d="M-120 44H120" />
    {[-80, -40, 0, 40, 80].map((x) => (
      <g key={x} transform={`translate(${x} 0)`}>
        <Line d="M-20 26l8 18v12h24V44l8-18" order={1} faint />
        <g class="cutscene-rising" style={inTurn(Math.abs(x) / 40)}>
          <Solid d={missileShape} at={`translate(0 ${Math.abs(x) / 4 - 12}) scale(3)`} order={1} />
        </g>
      </g>
    ))}
  </>
);

const trajectories = (
  <>
    <Line d="M-120 58Q0 14 120 58" />
    {[40, 66, 92].map((reach, i) => (
      <g key={reach}>
        <Line d={`M-84 47Q${(reach - 84) / 2} ${-50 - 45 * i} ${reach} ${38 + 5 * i}`} order={i + 1} />
        <Solid d={ring(4)} at={`translate(${reach} ${38 + 5 * i})`} order={i + 4} />
      </g>
    ))}
  </>
);

const pipsOf = ["4", "26", "246", "0268", "02468", "023568"];

function Dice({ pips }: { pips?: number }) {
  const face = [...(pipsOf[(pips ?? 0) - 1] ?? "")].map(Number);
  return [-72, 0, 72].map((x, i) => (
    <g key={x} transform={`translate(${x} 10) rotate(${[-9, 3, 11][i]})`}>
      <Line d="M-20-28h40q8 0 8 8v40q0 8-8 8h-40q-8 0-8-8v-40q0-8 8-8z" order={i} />
      {face.map((cell) => (
        <Solid
          key={cell}
          d={ring(5)}
          at={`translate(${(cell % 3) * 14 - 14} ${Math.floor(cell / 3) * 14 - 14})`}
          order={1 + 1.5 * i}
        />
      ))}
      {!pips && <Solid d={trefoilShape} at="scale(1.8)" order={1 + 1.5 * i} />}
    </g>
  ));
}

const card = (
  <>
    <Line d="M-30-52h60q6 0 6 6v92q0 6-6 6h-60q-6 0-6-6v-92q0-6 6-6z" />
    <Line d="M-120 0h74" order={1} faint />
    <Line d="M120 0H46" order={1} faint />
    <Line d={ring(27)} order={2} />
    <Solid d={trefoilShape} at="scale(2.1)" order={4} />
  </>
);

const clock = (
  <>
    <Line d={ring(56)} />
    <Line d={spokes(12, 45, 51)} order={1} />
    <Line d="M0 5V-28" />
    <path class="cutscene-hand" d="M0 7V-43" />
  </>
);

function FlatLine({ seat }: { seat?: string }) {
  return (
    <>
      <Line d="M-120 0h18l7-16 9 42 10-66 9 52 6-12H120" order={1} />
      <g transform="translate(24 0) scale(2.6)" stroke-width="0.8">
        <Line d={seatShape(seat)} />
      </g>
    </>
  );
}

function Laurels({ winners }: { winners: string[] }) {
  const size = 2.1 / Math.max(1, winners.length) ** 0.8;
  return (
    <>
      <Line d={ring(46)} />
      <Line d={spokes(36, 51, 59)} order={2} faint />
      {winners.length === 0 && <Solid d={trefoilShape} at="scale(3.2)" order={2} />}
      {winners.map((seat, i) => (
        <g key={seat} class={`cutscene-seat seat-${seat}`}>
          <Solid
            d={seatShape(seat)}
            at={`scale(${size * 0.85}) translate(${36 * i - 18 * (winners.length - 1)} 0)`}
            order={2}
          />
        </g>
      ))}
    </>
  );
}

function drawingOf(cutscene: Cutscene) {
  switch (cutscene.kind) {
    case "moratorium":
      return silos;
    case "first-strike":
      return trajectories;
    case "triple":
      return <Dice pips={cutscene.pips} />;
    case "card-strike":
      return card;
    case "doomsday":
      return clock;
    case "elimination":
      return <FlatLine seat={cutscene.seat} />;
    case "victory":
      return <Laurels winners={cutscene.winners} />;
  }
}

export function Emblem({ cutscene }: { cutscene: Cutscene }) {
  return (
    <svg class="cutscene-emblem" viewBox="-120 -60 240 120" aria-hidden="true">
      {drawingOf(cutscene)}
    </svg>
  );
}
