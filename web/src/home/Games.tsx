import { useEffect, useState } from "preact/hooks";
import { replayPath, tablePath } from "../game/start";
import { api } from "../net/api";
import { Link } from "../router";
import { Problem, useAttempt } from "../ui/attempt";
import { IconButton } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { Icon } from "../ui/Icon";
import { ruleSetName } from "../ui/rules";
import { SeatBadge } from "../ui/SeatBadge";
import { nameOf } from "../ui/seats";
import { listOf } from "../ui/words";
import type { Catalogue, Summary } from "../wire.gen";
import { Emblem } from "./Emblem";
import "./games.css";

function ago(time: number): string {
  const minutes = Math.round((Date.now() - time) / 60_000);
  const words = new Intl.RelativeTimeFormat("en", { numeric: "auto" });
  if (minutes < 1) return "just now";
  if (minutes < 60) return words.format(-minutes, "minute");
  if (minutes < 24 * 60) return words.format(-Math.floor(minutes / 60), "hour");
  return words.format(-Math.floor(minutes / (24 * 60)), "day");
}

const isYourMove = ({ phase, waiting, yours }: Summary) => phase === "playing" && !!waiting && yours.includes(waiting);

function standing(game: Summary): string {
  const { phase, seats, yours, round, waiting, winner } = game;
  if (game.damaged) return "Damaged: it cannot be opened";
  if (phase === "lobby") return "In the lobby";
  if (phase === "finished") {
    if (!winner) return "Drawn";
    const resigned = seats.some(({ seat, resigned }) => seat === winner && resigned);
    return yours.length === 1 && yours.includes(winner) && !resigned ? "You won" : `${nameOf(seats, winner)} won`;
  }
  const when = round > 0 ? `Round ${round}` : "Setting up";
  if (isYourMove(game)) return `${when}: your move`;
  return waiting ? `${when}: waiting for ${nameOf(seats, waiting)}` : when;
}

function titleOf({ rules, lesson, seats, yours }: Summary, catalogue: Catalogue): string {
  const name = ruleSetName(catalogue, rules) || "Game";
  const friends = seats.filter(({ kind, seat }) => kind === "person" && !yours.includes(seat));
  if (lesson) return `${name} lesson`;
  return friends.length > 0 ? `${name} with ${listOf(friends.map((friend) => friend.name))}` : name;
}

function Game({ game, title, onDelete }: { game: Summary; title: string; onDelete: () => void }) {
  return (
    <li>
      <Link class="games-link" href={tablePath(game.key)}>
        <Emblem set={game.rules.set} size={34} />
        <b>
          <span>{title}</span>
          {game.seats.map(({ seat }) => (
            <SeatBadge key={seat} seat={seat} size={11} />
          ))}
        </b>
        <span class="muted">
          <span class={isYourMove(game) ? "games-due" : undefined}>{standing(game)}</span> · {ago(game.updated)}
        </span>
      </Link>
      {game.phase === "finished" && !game.damaged && (
        <Link class="icon-button" href={replayPath(game.key)} title="Replay" aria-label={`Replay ${title}`}>
          <Icon name="play" />
        </Link>
      )}
      {game.host && <IconButton icon="bin" label={`Delete ${title}`} onClick={onDelete} />}
    </li>
  );
}

/** This device's games, to resume, replay or delete. It is not shown until there is one. */
export function Games({ catalogue }: { catalogue: Catalogue }) {
  const [games, setGames] = useState<Summary[]>([]);
  const [doomed, setDoomed] = useState<Summary>();
  const { run, refusal } = useAttempt();
  const refresh = () => run(async () => setGames((await api.tables()).tables));
  useEffect(() => {
    refresh();
    addEventListener("focus", refresh);
    return () => removeEventListener("focus", refresh);
  }, []);
  if (games.length === 0 && !refusal) return null;

  const groups = {
    "In progress": games.filter(({ phase }) => phase !== "finished"),
    Finished: games.filter(({ phase }) => phase === "finished"),
  };
  return (
    <section class="games panel" aria-label="Your games">
      <Problem refusal={refusal} />
      {Object.entries(groups).map(
        ([heading, group]) =>
          group.length > 0 && (
            <div key={heading}>
              <h2 class="caption">{heading}</h2>
              <ul aria-label={heading}>
                {group.map((game) => (
                  <Game key={game.key} game={game} title={titleOf(game, catalogue)} onDelete={() => setDoomed(game)} />
                ))}
              </ul>
            </div>
          ),
      )}
      {doomed && (
        <Confirm
          title="Delete this game?"
          action="Delete"
          onConfirm={() => api.deleteTable(doomed.key).then(refresh)}
          onClose={() => setDoomed(undefined)}
        >
          {titleOf(doomed, catalogue)} will be gone for good, for everybody who plays in it.
        </Confirm>
      )}
    </section>
  );
}
