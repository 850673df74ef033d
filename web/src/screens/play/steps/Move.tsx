import { useState } from "preact/hooks";
import { RuleLink } from "../../../features/rulebook/RuleLink";
import { useGeography } from "../../../map/geography";
import { tollInWords } from "../../../table/numbers";
import { isTeammate } from "../../../table/sides";
import { Button } from "../../../ui/Button";
import { count } from "../../../ui/words";
import type { Route } from "../../../wire.gen";
import { type Turn, useSession } from "../session";
import { endTurn } from "../threats/endTurn";
import { Actions, Amount, Bar, Prompt } from "./Bar";
import { EndTurnButton } from "./buttons";
import { useMap, usePreview } from "./hooks";
import { withRole } from "./places";

interface ConfirmMoveProps {
  turn: Turn;
  route: Route;
  to: string;
  onPick: (place: string) => void;
}

function Consequence({ turn, to, toll }: { turn: Turn; to: string; toll?: number }) {
  const { rules, numbers, nameOf } = useSession();
  const { ground, owner, weapons } = turn.view.territories[to] ?? {};
  const teammate = isTeammate(rules, turn.legal.seat, owner) && nameOf(owner);
  if (ground === "open")
    return teammate && weapons ? (
      <span class="flare">
        Entering destroys {teammate}’s {count(weapons, "weapon")} there. <RuleLink id="T16" />
      </span>
    ) : (
      <>
        The wasteland becomes yours, and earns a card. <RuleLink id="T15" />
      </>
    );
  if (teammate)
    return (
      <>
        What arrives is {teammate}’s. This ends your turn. <RuleLink id="S3" />
      </>
    );
  if (ground !== "crater" || numbers.toll === 0) return <>This ends your turn.</>;
  return (
    <span class="fallout">
      The crater will kill {toll === undefined ? tollInWords(numbers) : count(toll, "army")} as your next turn begins.{" "}
      <RuleLink id="F8" />
    </span>
  );
}

function ConfirmMove({ turn, route, to, onPick }: ConfirmMoveProps) {
  const { placeName } = useGeography();
  const session = useSession();
  const { from } = route;
  const mostWeapons = route.noWeapons?.includes(to) ? 0 : (route.weapons ?? 0);
  const mostArmies = route.armies - Number(route.keepsArmy?.includes(to) ?? false);
  const fewestArmies = mostWeapons === 0 || route.needsArmy?.includes(to) ? 1 : 0;
  const [armies, setArmies] = useState(mostArmies);
  const [weapons, setWeapons] = useState(mostArmies === 0 ? mostWeapons : 0);
  const move = armies + weapons > 0 ? `move ${from} ${to} ${armies}${weapons ? ` weapons ${weapons}` : ""}` : undefined;
  const toll = usePreview(turn, move)?.toll;
  const back = () => {
    session.aim.value = { mode: "move", from };
  };
  useMap({
    marks: {
      roles: { ...withRole("option", route.to), [from]: "source", [to]: "target" },
      arrow: { from, to },
      drafts: { [from]: { armies: -armies, weapons: -weapons }, [to]: { armies, weapons } },
      focus: [to, from],
    },
    onPick,
    onCancel: back,
  });
  return (
    <Bar name="confirm-move" onBack={back}>
      <Prompt title={`${placeName(from)} to ${placeName(to)}`}>
        <Consequence turn={turn} to={to} toll={toll} />
      </Prompt>
      <div class="bar-amounts">
        {mostArmies > 0 && (
          <Amount label="Armies" value={armies} min={fewestArmies} max={mostArmies} onChange={setArmies} />
        )}
        {mostWeapons > 0 && <Amount label="Weapons" value={weapons} max={mostWeapons} onChange={setWeapons} />}
      </div>
      <Actions>
        <Button kind="primary" disabled={!move} onClick={() => move && endTurn(session, turn, move)}>
          Move and end
        </Button>
      </Actions>
    </Bar>
  );
}

function ChooseRoute({ turn, route, onPick }: { turn: Turn; route?: Route; onPick: (place: string) => void }) {
  const { placeName } = useGeography();
  const { aim } = useSession();
  const sources = turn.legal.moves?.map(({ from }) => from) ?? [];
  const back = () => {
    aim.value = { mode: route ? "move" : "attack" };
  };
  useMap({
    marks: route
      ? { roles: { ...withRole("option", route.to), [route.from]: "source" }, focus: [route.from, ...route.to] }
      : { roles: withRole("choice", sources) },
    onPick,
    onCancel: back,
  });
  return (
    <Bar name="move">
      <Prompt title={route ? `Move from ${placeName(route.from)}` : "Make one strategic move, or none"}>
        {route
          ? "Pick a ringed territory to move to."
          : sources.length > 0
            ? "Pick a territory to move from."
            : "Nothing can move."}{" "}
        <RuleLink id="B15" />
      </Prompt>
      <Actions>
        <Button icon="back" onClick={back}>
          {route ? "Back" : "Combat"}
        </Button>
        <EndTurnButton turn={turn} primary={!route} />
      </Actions>
    </Bar>
  );
}

/** The strategic move (B15), a draft until it is confirmed. */
export function Move({ turn }: { turn: Turn }) {
  const session = useSession();
  const { moves = [] } = turn.legal;
  const aim = session.aim.value;
  const route = moves.find(({ from }) => from === aim.from);
  const to = route?.to.find((place) => place === aim.to);

  function onPick(place: string) {
    if (route?.to.includes(place)) session.aim.value = { ...aim, to: place };
    else if (place === route?.from) session.aim.value = { mode: "move" };
    else if (moves.some(({ from }) => from === place)) session.aim.value = { mode: "move", from: place };
    else if (route) session.explain(turn, `move ${route.from} ${place} 1`);
  }

  if (!route || !to) return <ChooseRoute {...{ turn, route, onPick }} />;
  return <ConfirmMove key={`${route.from} ${to}`} {...{ turn, route, to, onPick }} />;
}
