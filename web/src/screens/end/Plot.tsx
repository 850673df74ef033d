import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { SeatMark } from "../../ui/SeatBadge";
import type { Seat } from "../../wire.gen";

export type Point = [x: number, y: number];

export interface Graph {
  series: { seat: Seat; points: Point[] }[];
  /** The span of x, which takes whole numbers. */
  from: number;
  to: number;
  /** Candidates: as many are labelled as fit. */
  xTicks: { at: number; label: string }[];
  /** From 0 up to the top of the plot. */
  yTicks: { at: number; label: string }[];
  /** Moments to mark, numbered from 1. */
  pins: Point[];
}

interface PlotProps {
  graph: Graph;
  label: string;
  /** The x that is pointed at, and the same in words. */
  cursor: number;
  cursorText: string;
  onCursor: (x: number) => void;
  /** Whether a pointer moves the cursor without being pressed. */
  hover?: boolean;
}

const margin = { left: 38, right: 14, top: 12, bottom: 22 };
/** The room, in pixels, that a label on the x axis needs, and that is left between the shapes on a line. */
const [tickRoom, shapeRoom] = [34, 130];

function scalesFor({ from, to, yTicks }: Graph, width: number, height: number) {
  const across = Math.max(1, width - margin.left - margin.right) / Math.max(1, to - from);
  const up = (height - margin.top - margin.bottom) / (yTicks.at(-1)?.at || 1);
  return {
    x: (value: number) => margin.left + (value - from) * across,
    y: (value: number) => height - margin.bottom - value * up,
    valueAt: (pixel: number) => from + Math.round((pixel - margin.left) / across),
  };
}

/** Those of the items that are at least `room` apart, going from the first. */
function spaced<T>(items: T[], place: (item: T) => number, room: number, start = -Infinity): T[] {
  let next = start;
  return items.filter((item) => {
    if (place(item) < next) return false;
    next = place(item) + room;
    return true;
  });
}

function Drawing({ graph, width, height }: { graph: Graph; width: number; height: number }) {
  const { x, y } = scalesFor(graph, width, height);
  const at = ([px, py]: Point) => `${x(px).toFixed(1)} ${y(py).toFixed(1)}`;
  // Each line carries its seat's shape, staggered so that lines that run together still show theirs.
  const shapes = (points: Point[], i: number) => [
    ...spaced(points, ([px]) => x(px), shapeRoom, margin.left + (i * shapeRoom) / graph.series.length),
    ...points.slice(-1),
  ];
  return (
    <>
      {graph.yTicks.map((tick) => (
        <g key={tick.at} class="plot-grid">
          <path d={`M${margin.left} ${y(tick.at)}H${width - margin.right}`} />
          <text x={margin.left - 9} y={y(tick.at) + 4} text-anchor="end">
            {tick.label}
          </text>
        </g>
      ))}
      {spaced(graph.xTicks, (tick) => x(tick.at), tickRoom).map((tick) => (
        <g key={tick.at} class="plot-grid">
          <path d={`M${x(tick.at)} ${y(0)}v4`} />
          <text x={x(tick.at)} y={height - 4} text-anchor="middle">
            {tick.label}
          </text>
        </g>
      ))}
      {graph.series.map(({ seat, points }) => (
        <path key={seat} class={`plot-line seat-${seat}`} d={`M${points.map(at).join("L")}`} />
      ))}
      {graph.series.flatMap(({ seat, points }, i) =>
        [...new Set(shapes(points, i))].map((point) => (
          <g key={`${seat} ${point[0]}`} transform={`translate(${at(point)}) scale(0.36)`}>
            <SeatMark seat={seat} />
          </g>
        )),
      )}
      {graph.pins.map((pin, i) => (
        <g key={pin[0]} class="plot-pin" transform={`translate(${at(pin)})`}>
          <circle r="9" />
          <text y="4.5">{i + 1}</text>
        </g>
      ))}
    </>
  );
}

/** A line for each seat, with a cursor that the pointer or the arrow keys move. It fills its parent. */
export function Plot({ graph, label, cursor, cursorText, onCursor, hover }: PlotProps) {
  const frame = useRef<HTMLDivElement>(null);
  const [{ width, height }, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry && setSize(entry.contentRect));
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);
  const drawing = useMemo(() => width > 0 && <Drawing {...{ graph, width, height }} />, [graph, width, height]);
  const { x, y, valueAt } = scalesFor(graph, width, height);
  const moveTo = (value: number) => onCursor(Math.max(graph.from, Math.min(graph.to, value)));

  function onPointer(event: PointerEvent) {
    if (event.type === "pointerdown") frame.current?.setPointerCapture(event.pointerId);
    if (hover || frame.current?.hasPointerCapture(event.pointerId)) moveTo(valueAt(event.offsetX));
  }

  function onKeyDown(event: KeyboardEvent) {
    const keys: Record<string, number> = {
      ArrowLeft: cursor - 1,
      ArrowRight: cursor + 1,
      Home: graph.from,
      End: graph.to,
    };
    const value = keys[event.key];
    if (value === undefined || event.shiftKey) return;
    event.preventDefault();
    moveTo(value);
  }

  return (
    <div
      ref={frame}
      class="plot"
      role="slider"
      tabIndex={0}
      aria-label={label}
      aria-valuemin={graph.from}
      aria-valuemax={graph.to}
      aria-valuenow={cursor}
      aria-valuetext={cursorText}
      onPointerDown={onPointer}
      onPointerMove={onPointer}
      onKeyDown={onKeyDown}
    >
      <svg aria-hidden="true">
        {width > 0 && <path class="plot-cursor" d={`M${x(cursor)} ${y(0)}V6l-4-5h8l-4 5`} />}
        {drawing}
      </svg>
    </div>
  );
}
