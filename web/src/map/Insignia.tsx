import { classes } from "../ui/classes";
import { starShape } from "../ui/shapes";
import type { Land } from "./model";

/** What house rules add to a badge: a capital's star, a team's letter, and a question mark in place of it in fog. */
export function Insignia({ land, onRight }: { land: Land; onRight: boolean }) {
  const { capital, hidden, team, crater, wasteland, armies = 0 } = land;
  const beside = (distance: number) => (onRight ? 1 : -1) * (distance + (armies > 99 ? 7 : 0));
  return (
    <>
      {hidden && !crater && !wasteland && (
        <g class="insignia-unseen">
          <circle r="11" />
          <text y="5.4">?</text>
        </g>
      )}
      {team && (
        <g class={classes("insignia-team", team.own && "insignia-team-own")} transform={`translate(${beside(19)} 7)`}>
          <rect x="-6" y="-6.5" width="12" height="13" rx="2.5" />
          <text y="4">{team.letter}</text>
        </g>
      )}
      {capital && (
        <g class="insignia-capital" transform={`translate(${beside(18)} -19)`}>
          <circle r="11.5" />
          <path d={starShape} transform="translate(0 0.3) scale(0.92)" />
        </g>
      )}
    </>
  );
}
