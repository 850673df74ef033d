import { type Geography, useGeography } from "../../../map/geography";
import type { Marks } from "../../../map/model";
import { planMarks } from "../../../map/plan";
import { Button, IconButton } from "../../../ui/Button";
import { Icon } from "../../../ui/Icon";
import { isolateNames } from "../../../ui/seats";
import { count, listOf } from "../../../ui/words";
import type { Hint } from "../../../wire.gen";
import { type Turn, useSession } from "../session";
import { Notice } from "./Notices";

function parse({ move }: Hint, { territories, oceans }: Geography) {
  const [, ...words] = move.split(" ");
  const places = words.filter((word) => [...territories, ...oceans].some(({ id }) => id === word));
  const numbers = words.map(Number).filter(Number.isInteger);
  return { verb: words[0] ?? "", move: words.join(" "), places, numbers };
}

function inWords(hint: Hint, geography: Geography): string {
  const { placeName } = geography;
  const { verb, places, numbers } = parse(hint, geography);
  const [first, second] = places.map(placeName);
  const [n = 0, weapons = 0] = numbers;
  const sum = numbers.reduce((a, b) => a + b, 0);
  const phrases: Record<string, string> = {
    claim: `Claim ${first}`,
    capital: `Make ${first} your capital`,
    offer: `Offer ${first} for ${second}`,
    pass: "Pass",
    accept: "Accept",
    decline: "Decline",
    place: `Place ${count(n, "army")} in ${first}`,
    arm: `Build ${count(n, "weapon")} in ${first}`,
    trade: `Trade ${listOf(places.length < 3 ? [...places.map(placeName), "wild"] : places.map(placeName))}`,
    nuke: `Nuke ${first}`,
    attack: `Attack ${second} from ${first} with ${count(n, "die", "dice")}`,
    blitz: `Blitz ${second} from ${first}${n > 1 ? `, keeping ${n}` : ""}`,
    occupy: `Move in ${n}`,
    launch: `Fire ${count(sum, "weapon")} at ${first}`,
    intercept: sum > 0 ? `Intercept ${sum}` : "Hold fire",
    move: `Move ${listOf([...(n ? [count(n, "army")] : []), ...(weapons ? [count(weapons, "weapon")] : [])])} from ${first} to ${second}`,
    end: "End your turn",
  };
  return phrases[verb] ?? hint.move;
}

/** Draws a hint's whole plan on the map, and points out the places of its next move. */
export function hintMarks(hint: Hint, geography: Geography): Marks | undefined {
  const { verb, places } = parse(hint, geography);
  const [from, to] = verb === "trade" ? [] : places;
  const marks = planMarks(hint.plan);
  if (!from) return marks.focus.length > 0 ? marks : undefined;
  const next: Marks["roles"] =
    to && ["attack", "blitz", "move"].includes(verb) ? { [from]: "source", [to]: "target" } : { [from]: "target" };
  return { ...marks, roles: { ...marks.roles, ...next }, focus: [...Object.keys(next), ...marks.focus] };
}

export function HintNotice({ turn, hint }: { turn: Turn; hint: Hint }) {
  const geography = useGeography();
  const session = useSession();
  const seats = session.connection.table.value?.seats;
  const dismiss = () => {
    session.hint.value = undefined;
  };
  return (
    <Notice>
      <Icon name="bulb" />
      <p>
        <b>{inWords(hint, geography)}.</b> {isolateNames(hint.reason, seats)}
        {hint.alternative && <span class="hint-alternative"> {isolateNames(hint.alternative, seats)}</span>}
      </p>
      <Button small onClick={() => session.playWithCare(turn, parse(hint, geography).move)}>
        Do it
      </Button>
      <IconButton icon="close" label="Dismiss the hint" onClick={dismiss} />
    </Notice>
  );
}

export function HintButton({ available }: { available: boolean }) {
  const session = useSession();
  if (!session.connection.table.value?.hints || session.seats.length === 0) return null;
  async function ask() {
    session.clearNotices();
    session.hint.value = (await session.ask({ hint: true }))?.hint;
  }
  return (
    <Button small class="hint-button" icon="bulb" disabled={!available} onClick={ask}>
      Hint
    </Button>
  );
}
