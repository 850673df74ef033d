import { useState } from "preact/hooks";
import { useGeography } from "../../../map/geography";
import { Button } from "../../../ui/Button";
import { count } from "../../../ui/words";
import type { Occupation } from "../../../wire.gen";
import { type Turn, useSession } from "../session";
import { Actions, Amount, Bar, Prompt } from "./Bar";
import { useMap } from "./hooks";
import { armiesOf } from "./places";

/** The armies that a move in the notation asked to keep at home. */
const keptBy = (move = "") => Number(/ blitz .* keep (\d+)$/.exec(move)?.[1] ?? 0);

/** How many armies follow a conquest (B12). At first, all that the blitz was not told to keep. */
export function Occupy({ turn, occupation: { from, to, min, max } }: { turn: Turn; occupation: Occupation }) {
  const { placeName } = useGeography();
  const session = useSession();
  const standing = armiesOf(turn.view, from, turn.legal.seat);
  const keep = keptBy(session.connection.game.peek()?.frames.find(({ position }) => position === turn.position)?.move);
  const [armies, setArmies] = useState(Math.min(max, min + Math.max(0, standing - keep)));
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
