import { useEffect, useState } from "preact/hooks";
import { namesOf } from "../end/verdict";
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
  const { phase, seats, yours, round, waiting, winners } = game;
  if (game.damaged) return "Damaged: it cannot be opened";
  if (phase === "lobby") return "In the lobby";
  if (phase === "finished") {
    if (!winners) return game.abandoned ? "Abandoned" : "Drawn";
    const won = seats.some(({ seat, resigned }) => !resigned && yours.includes(seat) && winners.includes(seat));
    return yours.length === 1 && won ? "You won" : `${namesOf(seats, winners)} won`;
  }
  const when = round > 0 ? `Round ${round}` : "Setting up";
  if (isYourMove(game)) return `${when}: your move`;
  return waiting ? `${when}: waiting for ${nameOf(seats, waiting)}` : when;
}

const friendsAt = ({ seats, yours }: Summary) =>
  seats.flatMap(({ kind, seat }) => (kind === "person" && !yours.includes(seat) ? seat : []));

function titleOf(game: Summary, catalogue: Catalogue): string {
  const name = ruleSetName(catalogue, game.rules) || "Game";
  const friends = namesOf(game.seats, friendsAt(game));
  if (game.lesson) return `${name} lesson`;
  return friends ? `${name} with ${friends}` : name;
}

interface GameProps {
  game: Summary;
  title: string;
  /** Called once it has left the list. */
  onGone: () => Promise<unknown>;
}

/** What becomes of a game, and of one's seat, when it is only taken off the list. */
function afterUnlisting({ phase, yours, seats, host, damaged }: Summary): string {
  if (phase === "lobby" && !host) return "You give up your seat.";
  const playsOn =
    phase === "playing" && !damaged && seats.some(({ seat, resigned }) => yours.includes(seat) && !resigned);
  return playsOn
    ? "You keep your seat, and its link still opens it. If you will not play on, resign first: the others are waiting."
    : "The others keep it.";
}

function Unlist({ game, title, onGone }: GameProps) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <IconButton icon="close" label={`Take ${title} off my list`} onClick={() => setAsking(true)} />
      {asking && (
        <Confirm
          title="Take this game off your list?"
          action="Take it off"
          onConfirm={() => api.unlistTable(game.key).then(onGone)}
          onClose={() => setAsking(false)}
        >
          {title} will no longer be shown here. {afterUnlisting(game)}
        </Confirm>
      )}
    </>
  );
}

function Delete({ game, title, onGone }: GameProps) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <IconButton icon="bin" label={`Delete ${title}`} onClick={() => setAsking(true)} />
      {asking && (
        <Confirm
          title="Delete this game?"
          action="Delete"
          onConfirm={() => api.deleteTable(game.key).then(onGone)}
          onClose={() => setAsking(false)}
        >
          {title} will be gone for good, for everybody who plays in it.
        </Confirm>
      )}
    </>
  );
}

function Game(props: GameProps) {
  const { game, title } = props;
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
          <span class={isYourMove(game) ? "games-due" : undefined}>{standing(game)}</span> ·{" "}
          {game.mapTitle && `${game.mapTitle} · `}
          {ago(game.updated)}
        </span>
      </Link>
      {game.phase === "finished" && !game.damaged && (
        <Link class="icon-button" href={replayPath(game.key)} title="Replay" aria-label={`Replay ${title}`}>
          <Icon name="play" />
        </Link>
      )}
      {(!game.host || friendsAt(game).length > 0) && <Unlist {...props} />}
      {game.host && <Delete {...props} />}
    </li>
  );
}

/** This device's games, to resume, replay or put away. It is not shown until there is one. */
export function Games({ catalogue }: { catalogue: Catalogue }) {
  const [games, setGames] = useState<Summary[]>([]);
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
                  <Game key={game.key} game={game} title={titleOf(game, catalogue)} onGone={refresh} />
                ))}
              </ul>
            </div>
          ),
      )}
    </section>
  );
}
