import { useState } from "preact/hooks";
import { useGeography } from "../../../map/geography";
import { Button } from "../../../ui/Button";
import { count } from "../../../ui/words";
import type { Occupation } from "../../../wire.gen";
import { type Session, type Turn, useSession } from "../session";
import { Actions, Amount, Bar, Prompt } from "./Bar";
import { useMap } from "./hooks";
import { armiesOf } from "./places";

/** The armies that a move in the notation asked to keep at home. */
const keptBy = (move = "") => Number(/ blitz .* keep (\d+)$/.exec(move)?.[1] ?? 0);

/** All the armies that can follow a conquest, but for those that the blitz was told to keep. */
export function usualFollowers({ connection }: Session, { view, legal, position }: Turn): number {
  const { from = "", min = 0, max = 0 } = legal.occupy ?? {};
  const keep = keptBy(connection.game.peek()?.frames.find((frame) => frame.position === position)?.move);
  return Math.min(max, min + Math.max(0, armiesOf(view, from, legal.seat) - keep));
}

/** How many armies follow a conquest (B12). */
export function Occupy({ turn, occupation: { from, to, min, max } }: { turn: Turn; occupation: Occupation }) {
  const { placeName } = useGeography();
  const session = useSession();
  const standing = armiesOf(turn.view, from, turn.legal.seat);
  const [armies, setArmies] = useState(() => usualFollowers(session, turn));
  const following = armies - min;
  useMap({
    marks: {
      roles: { [from]: "source", [to]: "target" },
      arrow: { from, to },
      drafts: { [from]: { armies: -following }, [to]: { armies: following } },
      focus: [to, from],
    },
    onPick(place) {
      if (place === to) setArmies(Math.min(max, armies + 1));
      if (place === from) setArmies(Math.max(min, armies - 1));
    },
  });
  function moveIn() {
    session.aim.value = { mode: "attack", from: following * 2 >= max - min ? to : from };
    void session.play(turn, `occupy ${armies}`);
  }
  return (
    <Bar name="occupy">
      <Prompt title={`${placeName(to)} is yours`}>
        That leaves {count(standing - following, "army")} in {placeName(from)}.
      </Prompt>
      <Amount label="Armies" value={armies} min={min} max={max} onChange={setArmies} />
      <Actions>
        <Button kind="primary" onClick={moveIn}>
          Move in {armies}
        </Button>
      </Actions>
    </Bar>
  );
}
