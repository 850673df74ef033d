import { RuleLink } from "../../../features/rulebook/RuleLink";
import { useGeography } from "../../../map/geography";
import { Button } from "../../../ui/Button";
import { count } from "../../../ui/words";
import type { Strike as Outcome } from "../../../wire.gen";
import { type Turn, useSession } from "../session";
import { endTurn } from "../threats/endTurn";
import { Actions, Bar, Prompt } from "./Bar";
import { useMap, usePreview } from "./hooks";
import { withRole } from "./places";

export function StrikeButton({ turn }: { turn: Turn }) {
  const { aim } = useSession();
  if (!turn.legal.nuke) return null;
  const choose = () => {
    aim.value = { mode: "strike" };
  };
  return (
    <Button kind="fallout" icon="trefoil" onClick={choose}>
      Card strike
    </Button>
  );
}

function Losses({ strike: { owner, armies, weapons, eliminates } }: { strike: Outcome }) {
  const { nameOf, isYou } = useSession();
  if (!owner || armies + (weapons ?? 0) === 0) return <>Nobody is there.</>;
  return (
    <b>
      {isYou(owner) ? "You lose" : `${nameOf(owner)} loses`} {count(armies, "army")}
      {weapons ? ` and ${count(weapons, "weapon")}` : ""}
      {eliminates && ": the last on the board"}.
    </b>
  );
}

/** Playing a card to nuke its territory, in place of the whole turn (F4). */
export function Strike({ turn, cards }: { turn: Turn; cards: string[] }) {
  const { placeName } = useGeography();
  const session = useSession();
  const target = cards.find((card) => card === session.aim.value.to);
  const move = target && `nuke ${target}`;
  const strike = usePreview(turn, move)?.strike;
  const hidden = strike?.hidden;
  const back = () => {
    session.aim.value = { mode: "attack" };
  };
  useMap({
    marks: {
      roles: { ...withRole("option", cards), ...withRole("target", [target]) },
      dim: true,
      focus: target ? [target] : cards,
    },
    onPick(place) {
      if (cards.includes(place)) session.aim.value = { mode: "strike", to: place };
      else session.explain(turn, `nuke ${place}`);
    },
    onCancel: back,
  });
  return (
    <Bar name="strike" onBack={back}>
      <Prompt
        sign="trefoil"
        title={target ? `Make ${placeName(target)} a crater for good?` : "Pick a territory whose card you hold"}
      >
        {strike && !hidden ? (
          <Losses strike={strike} />
        ) : (
          `Every army there dies${hidden ? ": the fog hides whose, and how many" : ""}.`
        )}{" "}
        This takes your whole turn: you build, attack and move nothing. <RuleLink id="F4" />
      </Prompt>
      <Actions>
        {move && (
          <Button kind="primary" icon="trefoil" onClick={() => endTurn(session, turn, move)}>
            Nuke it
          </Button>
        )}
      </Actions>
    </Bar>
  );
}
