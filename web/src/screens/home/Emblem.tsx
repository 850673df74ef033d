import type { ComponentChildren } from "preact";
import { missileShape, trefoilShape } from "../../ui/shapes";

const line = { fill: "none", stroke: "currentColor" };

const emblems: Record<string, ComponentChildren> = {
  fallout: (
    <g style={{ color: "var(--fallout)" }}>
      <circle r="22" {...line} opacity="0.3" />
      <circle r="17" {...line} />
      <path d={trefoilShape} transform="scale(1.3)" fill="currentColor" />
    </g>
  ),
  thermonuclear: (
    <g style={{ color: "var(--flare)" }}>
      <path d="M-21 19H22" {...line} opacity="0.5" />
      <path d="M-18 19Q-14-6 3-10" {...line} stroke-width="1.6" />
      <path d="M16-4Q20 4 20 19" {...line} stroke-dasharray="2 3" />
      <path d={missileShape} transform="translate(7 -10) rotate(92) scale(1.25)" fill="currentColor" />
    </g>
  ),
  armageddon: (
    <g style={{ color: "var(--brass)" }}>
      <path
        d="M-14-3a6.5 6.5 0 0 1-1.5-12.5A8 8 0 0 1-5-20a9 9 0 0 1 10 0 8 8 0 0 1 10.5 4.5A6.5 6.5 0 0 1 14-3Q0-7-14-3zM-3.5-3h7C3 8 3 15 12 18H-12C-3 15-3 8-3.5-3z"
        fill="currentColor"
      />
      <path d="M-6 3.2C-16 5-12 8.5 0 8.5S16 5 6 3.2M-21 20.5H21" {...line} stroke-width="1.5" />
    </g>
  ),
  classic: (
    <g style={{ color: "var(--muted)" }} stroke-linecap="round">
      <g transform="translate(-10 -8) rotate(-12)" {...line}>
        <rect x="-12" y="-12" width="24" height="24" rx="4.5" stroke-width="1.5" />
        <path d="M-6-6h0M6-6h0M0 0h0M-6 6h0M6 6h0" stroke-width="4.4" />
      </g>
      <g transform="translate(9 8) rotate(10)">
        <rect x="-12.5" y="-12.5" width="25" height="25" rx="4.5" fill="#c9d2d2" />
        <path d="M-6-6h0M6-6h0M-6 0h0M6 0h0M-6 6h0M6 6h0" stroke="var(--ink)" stroke-width="4.4" />
      </g>
    </g>
  ),
};

/** A rule set's picture. */
export function Emblem({ set, size }: { set: string; size: number }) {
  return (
    <svg class="icon" width={size} height={size} viewBox="-24 -24 48 48" aria-hidden="true">
      {emblems[set]}
    </svg>
  );
}
