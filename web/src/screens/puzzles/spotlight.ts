import { useLayoutEffect, useRef } from "preact/hooks";
import { distance } from "../../map/curves";
import { type Geography, useGeography } from "../../map/geography";
import type { Marks } from "../../map/model";
import { planMarks } from "../../map/plan";
import type { Task } from "../../wire.gen";
import { useSession } from "../play/session";
import { withRole } from "../play/steps/places";

/** So many armies stay bright wherever they are. */
const largeArmy = 6;

/** A phone shows as many places as fit, the first ones first, so those in the middle of the others come first. */
function middleFirst(ids: string[], { placeOf }: Geography): string[] {
  const remoteness = (id: string) => ids.reduce((sum, other) => sum + distance(placeOf(id), placeOf(other)), 0);
  return ids.toSorted((a, b) => remoteness(a) - remoteness(b));
}

/**
 * Has the map show the places that the briefing names and the goal is about, at the start and with the verdict. A solution that has been
 * asked for is drawn at the start instead. It says whether a move has been made.
 */
export function useSpotlight({ goal, focus = [], solution }: Task, isDecided: boolean): boolean {
  const geography = useGeography();
  const session = useSession();
  const { spotlight, playback, seats, connection } = session;
  const { position, view } = playback.scene.value ?? {};
  const hasMoved = useRef(position).current !== position;

  function marks(): Marks | undefined {
    const told = `${goal} ${connection.table.value?.scenario?.briefing}`;
    const named = geography.territories.map(({ id }) => id).filter((id) => told.includes(geography.placeName(id)));
    const lands = Object.entries(view?.territories ?? {});
    const own = lands.filter(([, { owner }]) => seats.some((seat) => seat === owner));
    const strongest = own.toSorted(([, a], [, b]) => (b.armies ?? 0) - (a.armies ?? 0)).slice(0, 1);
    const places = [
      ...new Set(
        [named.length > 0 ? named : focus, strongest.map(([id]) => id), focus].flatMap((ids) =>
          middleFirst(ids, geography),
        ),
      ),
    ];
    const inSight = places.length > 0 ? { focus: places } : undefined;
    if (isDecided) return inSight;
    if (hasMoved) return undefined;
    if (solution?.parts[0]) return planMarks(solution.parts[0].plan);
    // Weapons reach anywhere, and the player's own land may be of use however far it is.
    const marked = lands.filter(([, { armies = 0, weapons, ground }]) => weapons || ground || armies >= largeArmy);
    const inPlay = [...[...own, ...marked].map(([id]) => id), ...geography.oceans.map(({ id }) => id)];
    return inSight && { ...inSight, dim: true, roles: withRole("involved", [...inSight.focus, ...inPlay]) };
  }

  // The dice and the news of an earlier attempt would still be there.
  useLayoutEffect(() => session.clearNotices(), []);
  useLayoutEffect(() => {
    spotlight.value = marks();
  }, [position, isDecided]);
  return hasMoved;
}
