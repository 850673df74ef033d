import type { EventKind, Frame, View } from "../wire.gen";

/** After one of these the story is no longer the strike's. */
const interruptions: EventKind[] = ["conquest", "overrun", "doomsday", "out", "over"];

const has = ({ events }: Frame, ...kinds: EventKind[]) => events.some(({ kind }) => kinds.includes(kind));

/** Whether the owner of a salvo's target was asked, and shot nothing down. */
const letsItLand = ({ events }: Frame) => !events.some(({ kind, weapons }) => kind === "intercept" && weapons);

/**
 * The frames, from an index on, that are animated as one: a seat's consecutive salvos that nobody answered, or else
 * the one frame. `view` is the game before them.
 */
export function framesShownTogether(frames: Frame[], from: number, view: View): Frame[] {
  const launcher = frames[from]?.seat;
  let end = from;
  while (!view.status.salvo) {
    const launch = frames[end];
    if (!launch || launch.seat !== launcher || !has(launch, "launch")) break;
    const wasAsked = Boolean(launch.change.status?.salvo);
    const landing = wasAsked ? frames[end + 1] : launch;
    if (!landing || !letsItLand(landing)) break;
    end += wasAsked ? 2 : 1;
    if (has(landing, ...interruptions)) break;
  }
  return frames.slice(from, Math.max(end, from + 1));
}

/** What some frames tell and change between them. */
export type Passage = Pick<Frame, "events" | "change">;

export function joinFrames(frames: Frame[]): Passage {
  return {
    events: frames.flatMap(({ events }) => events),
    change: {
      status: frames.findLast(({ change }) => change.status)?.change.status,
      territories: Object.assign({}, ...frames.map(({ change }) => change.territories)),
    },
  };
}
