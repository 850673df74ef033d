import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Preview } from "../../../wire.gen";
import { type MapControl, type Turn, useSession } from "../session";

/** Gives the map to this step for as long as it is on screen. */
export function useMap(control: MapControl): void {
  const session = useSession();
  useLayoutEffect(() => {
    session.control.value = control;
    return () => {
      if (session.control.peek() === control) session.control.value = {};
    };
  });
}

/** Dragging a slider passes through many moves, so a preview is requested only after this pause. */
export const restMs = 60;

/** The server's preview of a move. The one before stays until it comes, so that figures do not blink. */
export function usePreview(turn: Turn, move: string | undefined): Preview | undefined {
  const session = useSession();
  const [preview, setPreview] = useState<Preview>();
  const online = session.connection.state.value === "open";
  useEffect(() => {
    let wanted = true;
    const keep = (answer?: Preview) => wanted && setPreview(answer);
    const timer = setTimeout(() => move && session.preview(turn, move).then(keep, () => keep()), preview ? restMs : 0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [turn.position, move, online]);
  return move ? preview : undefined;
}
