import type { Marks } from "../../../map/model";
import type { Launching, PlannedSalvo } from "../../../wire.gen";
import type { Turn } from "../session";
import { coverOf, flightsFrom, withRole } from "../steps/places";
import type { Planning } from "./usePlan";

/** The map while a strike is planned. `open` is the salvo that is being changed, and `sites` those that could fire it. */
export function planMarks(
  { view, legal }: Turn,
  launching: Launching,
  { draft, plan }: Planning,
  open: string | undefined,
  sites: string[],
): Marks {
  const enemies = launching.targets.filter((id) => view.territories[id]?.owner !== legal.seat);
  const coasts = Object.values(launching.reach ?? {}).flat();
  const targets = draft.targets.map(({ target }) => target);
  const salvos = plan?.salvos.filter(({ target }) => targets.includes(target)) ?? [];
  const interceptorsOf = ({ forecast }: PlannedSalvo) => Object.keys(forecast?.interceptors ?? {});
  return {
    dim: true,
    roles: {
      ...withRole("involved", [...enemies, ...Object.keys(launching.sites)]),
      ...withRole("reach", targets.length > 0 ? [] : coasts.filter((id) => enemies.includes(id))),
      ...withRole("choice", sites),
      ...withRole("defender", salvos.flatMap(interceptorsOf)),
      ...withRole("aimed", targets),
      ...withRole("struck", [open]),
    },
    cover: coverOf(view, enemies),
    salvos: Object.fromEntries(salvos.flatMap(({ target, weapons }) => (target === open ? [] : [[target, weapons]]))),
    flights: salvos.flatMap(({ target, sites = {} }) =>
      flightsFrom(sites, target, target === open ? "planned" : "plotted"),
    ),
  };
}
