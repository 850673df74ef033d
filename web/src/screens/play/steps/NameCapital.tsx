import { useState } from "preact/hooks";
import { RuleLink } from "../../../features/rulebook/RuleLink";
import { useGeography } from "../../../map/geography";
import { Button } from "../../../ui/Button";
import { SeatBadge } from "../../../ui/SeatBadge";
import { count } from "../../../ui/words";
import { type Turn, useSession } from "../session";
import { Actions, Bar, Prompt } from "./Bar";
import { useMap } from "./hooks";
import { armiesOf, strongestFirst, withRole } from "./places";

/** Naming a capital (G3). It never moves, so it is confirmed. */
export function NameCapital({ turn, choices }: { turn: Turn; choices: string[] }) {
  const { placeName } = useGeography();
  const session = useSession();
  const [chosen, setChosen] = useState<string>();
  const { legal, view } = turn;
  useMap({
    marks: {
      roles: { ...withRole("choice", choices), ...withRole("source", [chosen]) },
      focus: chosen ? [chosen] : strongestFirst(view, legal.seat, choices),
    },
    onPick: (place) => (choices.includes(place) ? setChosen(place) : session.explain(turn, `capital ${place}`)),
    onCancel: () => setChosen(undefined),
  });
  const ask = session.isYou(legal.seat) ? "Name your capital" : `${session.nameOf(legal.seat)}, name your capital`;
  const stakes = session.rules.teams
    ? "A team that owns every capital wins, even before you have had a turn."
    : "Whoever owns every capital wins.";
  return (
    <Bar name="capital">
      <Prompt lead={<SeatBadge seat={legal.seat} size={38} />} title={chosen ? `${placeName(chosen)}?` : ask}>
        {chosen
          ? `It has ${count(armiesOf(view, chosen, legal.seat), "army")}. Everybody sees a capital, and it never moves.`
          : `Pick a ringed territory that you can defend. ${stakes}`}{" "}
        <RuleLink id="G3" />
      </Prompt>
      <Actions>
        {chosen ? (
          <Button key="name" kind="primary" icon="star" onClick={() => session.play(turn, `capital ${chosen}`)}>
            Make it my capital
          </Button>
        ) : (
          <Button onClick={() => session.ask({ placeRest: legal.seat })}>Choose for me</Button>
        )}
      </Actions>
    </Bar>
  );
}
