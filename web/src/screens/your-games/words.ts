import { ruleSetName } from "../../ui/rules";
import { nameOf } from "../../ui/seats";
import { localDate, localTime, roughly } from "../../ui/time";
import { count, isolate } from "../../ui/words";
import type { Catalogue, Summary } from "../../wire.gen";
import { namesOf, winnersIn } from "../end/verdict";
import { friendsAt, isYourMove, type Listed } from "./order";

/** "Fallout with Ann and Bo". */
function lineUp(game: Summary, catalogue: Catalogue): string {
  const name = ruleSetName(catalogue, game.rules) || "Game";
  const friends = friendsAt(game).map(({ seat }) => seat);
  if (game.lesson) return `${name} lesson`;
  return friends.length > 0 ? `${name} with ${namesOf(game.seats, friends)}` : name;
}

export const titleOf = (game: Summary, catalogue: Catalogue) =>
  game.title ? isolate(game.title) : lineUp(game, catalogue);

function verdict({ seats, yours, winners, abandoned }: Summary): string {
  if (!winners) return abandoned ? "Abandoned" : "Drawn";
  const won = seats.some(({ seat, resigned }) => !resigned && yours.includes(seat) && winners.includes(seat));
  return yours.length === 1 && won ? "You won" : `${winnersIn(seats, winners)} won`;
}

/** How a game stands: "Round 4: waiting for Bo". */
export function standing(game: Summary): string {
  const { phase, seats, yours, round, waiting } = game;
  if (game.damaged) return "Damaged: it cannot be opened";
  if (phase === "lobby") return "In the lobby";
  if (game.verdict) return { "under-way": "Your move", solved: "Solved", failed: "Not solved yet" }[game.verdict];
  if (phase === "finished") return round > 0 ? `${verdict(game)} after ${count(round, "round")}` : verdict(game);
  const when = round > 0 ? `Round ${round}` : "Setting up";
  if (game.taken) return `${when}: a link has taken your seat`;
  if (game.wanted) return `${when}: open it, or a link takes your seat`;
  if (isYourMove(game)) return `${when}: your move`;
  if (seats.some(({ seat, away }) => away && yours.includes(seat))) return `${when}: a bot keeps your seat`;
  return waiting ? `${when}: waiting for ${nameOf(seats, waiting)}` : when;
}

/** How its clock stands, if it has one: "5 h left, until Thu 14:05". */
export function timing({ pause, deadline, endsAt }: Listed): string | undefined {
  if (pause) return `paused until ${localTime(pause.until)}`;
  if (!endsAt) return undefined;
  const turnEnds = endsAt - (deadline?.bankMs ?? 0);
  const isSpare = !!deadline?.bankMs && turnEnds <= Date.now();
  const until = isSpare ? endsAt : turnEnds;
  return `${roughly(until - Date.now())} ${isSpare ? "of spare time" : "left"}, until ${localTime(until)}`;
}

function dates({ created, ended }: Summary): string | undefined {
  if (!created) return undefined;
  if (!ended) return `since ${localDate(created)}`;
  return [...new Set([localDate(created), localDate(ended)])].join(" to ");
}

/** What else tells it from another: who plays, on what map, and when. */
export const detailsOf = (game: Summary, catalogue: Catalogue) =>
  [game.title && lineUp(game, catalogue), game.mapTitle, dates(game)].filter(Boolean).join(" · ");
