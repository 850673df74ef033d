import { useEffect, useRef } from "preact/hooks";
import { useGeography } from "../../../map/geography";
import type { Scene } from "../../../playback/playback";
import { Button } from "../../../ui/Button";
import { count } from "../../../ui/words";
import { type Session, type Turn, useSession } from "../session";
import { Actions, Bar, Prompt } from "../steps/Bar";
import { useMap } from "../steps/hooks";
import { usualFollowers } from "../steps/Occupy";
import { withRole } from "../steps/places";
import { useLine } from "./line";
import { type Halt, legsOf, nextOrder, type Plan, restOf } from "./plan";

/**
 * Any input ends an animation. Without a pause after each, a press on Stop would land
 * only after the next move had gone, or on the button that had taken its place.
 */
const beatMs = 300;

/** With less than this on his clock, the player is not kept waiting by pauses or animations. */
const shortOfTimeMs = 30_000;

function isShortOfTime({ connection }: Session): boolean {
  const deadline = connection.deadline.peek();
  return deadline !== undefined && deadline.endsAt - performance.now() < shortOfTimeMs;
}

/** A line of attack under way. It makes the moves one at a time, each once the last has been shown. */
export function Advance({ scene, run }: { scene: Scene; run: Plan }) {
  const { placeName } = useGeography();
  const session = useSession();
  const line = useLine();
  const { view, legal, position } = scene;
  const seat = view.status.mover ?? "";
  const rest = restOf(run, view, seat);
  const [target] = rest.through;
  const began = useRef(position);
  const expected = useRef(position);
  const isIdle = !legal && !session.playback.behind.value;

  /** Keeps what is left of the plan, so that one press takes it up again. */
  function pause(note?: string) {
    line.set({ plan: line.state.peek().plan, note });
    session.aim.value = { mode: "attack", from: rest.from };
  }

  function halt(why: Halt) {
    const hasMore = run.through.length < (line.state.peek().plan?.through.length ?? 0);
    if (why === "triple") pause("A triple has stopped the line.");
    else if (why === "trade") pause("The line stopped for your trade.");
    else if (why === "spent") line.leave(rest.from, undefined, `The line stopped short of ${placeName(target ?? "")}.`);
    else if (hasMore) pause("The line stopped to show you what the fog hid.");
    else line.leave(rest.from);
  }

  async function make(turn: Turn, move: string) {
    expected.current = position + 1;
    const isMade = await (turn.legal.occupy ? session.play(turn, move) : session.playWithCare(turn, move));
    if (!isMade && line.state.peek().run === run) pause();
    if (isMade && isShortOfTime(session)) session.playback.hurry();
  }

  useEffect(() => {
    // The game has ended, or the clock or another tab has moved for him.
    if (isIdle || (legal && position !== expected.current)) return pause();
    if (!legal) return;
    const turn = { ...scene, legal };
    const isFirst = position === began.current;
    const frame = session.connection.game.peek()?.frames.findLast((frame) => frame.position === position);
    const order = nextOrder(rest, legal, !isFirst && Boolean(frame?.events.some(({ triple }) => triple)));
    function goOn() {
      if (order === "occupy") void make(turn, `occupy ${usualFollowers(session, turn)}`);
      else if (typeof order === "string") halt(order);
      else void make(turn, order.blitz);
    }
    const timer = setTimeout(goOn, isFirst || isShortOfTime(session) ? 0 : beatMs);
    return () => clearTimeout(timer);
  }, [position, legal === undefined, isIdle]);

  const stop = () => pause();
  useMap({
    marks: {
      roles: { ...withRole("target", rest.through), [rest.from]: "source" },
      line: legsOf(rest),
      focus: target ? [target, rest.from] : [rest.from],
    },
    onCancel: stop,
  });
  return (
    <Bar name="advance">
      <Prompt
        title={target ? `${placeName(rest.from)} against ${placeName(target)}` : `${placeName(rest.from)} is yours`}
      >
        {count(run.through.length - rest.through.length, "territory", "territories")} taken, of {run.through.length}.
      </Prompt>
      <Actions>
        <Button onClick={stop}>Stop here</Button>
      </Actions>
    </Bar>
  );
}
