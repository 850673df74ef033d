import { seatShape } from "./shapes";

interface MarkProps {
  seat: string;
  count?: number;
}

/** A seat's shape with a number on it, for use inside an SVG. It widens for three digits or more. */
export function SeatMark({ seat, count }: MarkProps) {
  const digits = String(count ?? "").length;
  const pointed = seat === "orange" || seat === "yellow";
  const widen = digits > 2 ? 0.25 + digits * (pointed ? 0.42 : 0.34) : digits > 1 && pointed ? 1.14 : 1;
  return (
    <g class={`seat-mark seat-${seat}`}>
      <path d={seatShape(seat)} transform={`scale(${widen} ${widen > 1 ? 1.08 : 1})`} />
      <text y={seat === "orange" ? 9.3 : 6.6} font-size={digits > 1 && pointed ? 17 : 19}>
        {count}
      </text>
    </g>
  );
}

/** A seat's shape and colour in running text. It is decorative: say the seat's name beside it. */
export function SeatBadge({ size = 14, ...mark }: MarkProps & { size?: number }) {
  return (
    <svg class="seat-badge" width={size} height={size} viewBox="-19 -19 38 38" aria-hidden="true">
      <SeatMark {...mark} />
    </svg>
  );
}
