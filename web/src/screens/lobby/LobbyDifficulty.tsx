import { Difficulty } from "../../features/setup/Difficulty";
import type { Visit } from "../../table/visit";
import type { Attempt } from "../../ui/attempt";
import { botAt, levelAt } from "../../ui/bots";
import type { Seat } from "../../wire.gen";
import { chooseDifficulty, setup } from "../home/setup";
import { botsAt, seatBots } from "./bots";

/** The host's choice of how strong the bots are: those that are seated, and those that will take the open seats. */
export function LobbyDifficulty({ visit, attempt }: { visit: Visit; attempt: Attempt }) {
  const { catalogue, connection, table } = visit;
  if (table.seats.every(({ kind }) => kind === "person")) return null;
  const seat = (wanted: { seat: Seat; bot: string }[]) =>
    attempt.run(() => Promise.all(seatBots(visit, wanted).map((setSeat) => connection.request({ setSeat }))));
  function choose(difficulty: string) {
    chooseDifficulty(difficulty, catalogue);
    seat(botsAt(visit).map((spec) => ({ ...spec, bot: botAt(spec, levelAt(difficulty, catalogue), catalogue) })));
  }
  return (
    <Difficulty
      catalogue={catalogue}
      bots={botsAt(visit)}
      fallback={setup.value.difficulty}
      onChoose={choose}
      onChooseBot={(colour, bot) => seat([{ seat: colour, bot }])}
    />
  );
}
