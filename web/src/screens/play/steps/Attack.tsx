import { useGeography } from "../../../map/geography";
import { Button } from "../../../ui/Button";
import { useLine } from "../line/line";
import { Planner } from "../line/Planner";
import { frontOf, restOf } from "../line/plan";
import { type Turn, useSession } from "../session";
import { Actions, Bar, Prompt } from "./Bar";
import { Battle } from "./Battle";
import { EndTurnButton, LaunchButton } from "./buttons";
import { useMap } from "./hooks";
import { armiesOf, strongestFirst, withRole } from "./places";
import { StrikeButton } from "./Strike";

function ChooseFront({ turn, onPick }: { turn: Turn; onPick: (place: string) => void }) {
  const { placeName } = useGeography();
  const { aim } = useSession();
  const { note } = useLine().state.value;
  const { attacks = [], moves } = turn.legal;
  const front = attacks.find(({ from }) => from === aim.value.from);
  const sources = strongestFirst(
    turn.view,
    turn.legal.seat,
    attacks.map(({ from }) => from),
  );
  const choose = (mode: "attack" | "move") => () => {
    aim.value = { mode };
  };
  useMap({
    marks: front
      ? { roles: { ...withRole("option", front.to), [front.from]: "source" }, focus: [front.from, ...front.to] }
      : { roles: withRole("choice", sources), focus: sources.slice(0, 1) },
    onPick,
    onCancel: choose("attack"),
  });
  const { cardEarned } = turn.view.status;
  const title = front
    ? `Attack from ${placeName(front.from)}`
    : sources.length > 0
      ? "Choose your attack"
      : "No attack is left";
  return (
    <Bar name="combat">
      <Prompt title={title}>
        {note && <b>{note} </b>}
        {front
          ? "Pick a ringed neighbour to see the odds. "
          : sources.length > 0 && "Pick a territory to attack, or one to attack from. "}
        {cardEarned ? "You have earned a card." : sources.length > 0 && "A conquest earns a card."}
      </Prompt>
      <Actions>
        <StrikeButton turn={turn} />
        <LaunchButton turn={turn} />
        {moves && <Button onClick={choose("move")}>Move</Button>}
        <EndTurnButton turn={turn} primary={Boolean(cardEarned) || sources.length === 0} />
      </Actions>
    </Bar>
  );
}

/** Combat with dice: choosing a source and a target, and then the battle between them, or a line of battles. */
export function Attack({ turn }: { turn: Turn }) {
  const session = useSession();
  const line = useLine();
  const { view, legal } = turn;
  const { attacks = [] } = legal;
  const aim = session.aim.value;
  const front = attacks.find(({ from }) => from === aim.from);
  const target = front?.to.find((to) => to === aim.to);

  function onPick(place: string) {
    const point = (from?: string, to?: string) => line.leave(from, to);
    const attackers = attacks.filter(({ to }) => to.includes(place)).map(({ from }) => from);
    if (front?.to.includes(place)) point(front.from, place);
    else if (attacks.some(({ from }) => from === place)) point(place);
    else if (attackers.length > 0) point(strongestFirst(view, legal.seat, attackers)[0], place);
    else if (front && armiesOf(view, place, legal.seat) === 0) session.explain(turn, `attack ${front.from} ${place} 1`);
    else point();
  }

  const { plan } = line.state.value;
  const rest = plan && restOf(plan, view, legal.seat);
  const head = rest && frontOf(rest, legal);
  if (rest && head) return <Planner turn={turn} plan={rest} front={head} />;
  if (!front || !target) return <ChooseFront turn={turn} onPick={onPick} />;
  return <Battle key={`${front.from} ${target}`} {...{ turn, front, target, onPick }} />;
}
