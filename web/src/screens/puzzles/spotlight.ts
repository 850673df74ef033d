import { useLayoutEffect, useRef } from "preact/hooks";
import { distance } from "../../map/curves";
import { type Geography, useGeography } from "../../map/geography";
import type { Marks } from "../../map/model";
import { planMarks } from "../../map/plan";
import type { Task } from "../../wire.gen";
import { useSession } from "../play/session";
import { withRole } from "../play/steps/places";

/** A phone shows as many places as fit, the first ones first, so those in the middle of the others come first. */
function middleFirst(ids: string[], { placeOf }: Geography): string[] {
  const remoteness = (id: string) => ids.reduce((sum, other) => sum + distance(placeOf(id), placeOf(other)), 0);
  return ids.toSorted((a, b) => remoteness(a) - remoteness(b));
}

/**
 * Has the map show the part that the goal is about, at the start and with the verdict. A solution that has been
 * asked for is drawn at the start instead. It says whether a move has been made.
 */
export function useSpotlight({ focus, solution }: Task, isDecided: boolean): boolean {
  const geography = useGeography();
  const { spotlight, playback, seats } = useSession();
  const { position, view } = playback.scene.value ?? {};
  const hasMoved = useRef(position).current !== position;

  function marks(): Marks | undefined {
    const inSight = focus && { focus: middleFirst(focus, geography) };
    if (isDecided) return inSight;
    if (hasMoved) return undefined;
    if (solution?.parts[0]) return planMarks(solution.parts[0].plan);
    // Weapons reach anywhere, and the player's own land may be of use however far it is.
    const inPlay = Object.entries(view?.territories ?? {})
      .filter(([, { owner, weapons, ground }]) => weapons || ground || seats.some((seat) => seat === owner))
      .map(([id]) => id);
    return inSight && { ...inSight, dim: true, roles: withRole("involved", [...inSight.focus, ...inPlay]) };
  }

  useLayoutEffect(() => {
    spotlight.value = marks();
  }, [position, isDecided]);
  return hasMoved;
}
