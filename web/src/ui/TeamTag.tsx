import { classes } from "./classes";

/** A team's letter. The viewer's own team is solid. */
export function TeamTag({ team, own }: { team?: string; own?: boolean }) {
  if (!team) return null;
  return (
    <span class={classes("team-tag", own && "team-tag-own")} title={own ? "Your team" : `Team ${team}`}>
      <span class="visually-hidden">{own ? "Your team, " : "Team "}</span>
      {team}
    </span>
  );
}
