import { useState } from "preact/hooks";
import { backend } from "../../backend";
import { Link } from "../../router";
import { replayPath, tablePath } from "../../table/start";
import { IconButton } from "../../ui/Button";
import { Confirm } from "../../ui/Confirm";
import { Icon } from "../../ui/Icon";
import { SeatBadge } from "../../ui/SeatBadge";
import { nameOf } from "../../ui/seats";
import { localTime } from "../../ui/time";
import { capitalize, listOf } from "../../ui/words";
import type { Catalogue, Summary } from "../../wire.gen";
import { Emblem } from "../home/Emblem";
import { refreshGames } from "./list";
import { friendsAt, isYourMove, type Listed } from "./order";
import { detailsOf, standing, timing, titleOf } from "./words";

interface GameProps {
  game: Listed;
  title: string;
}

/** What becomes of a game, and of one's seat, when it is only taken off the list. */
function afterUnlisting({ phase, yours, seats, host, damaged }: Summary): string {
  if (phase === "lobby" && !host) return "You give up your seat.";
  const playsOn =
    phase === "playing" && !damaged && seats.some(({ seat, resigned }) => yours.includes(seat) && !resigned);
  return playsOn
    ? "You keep your seat, and its link still opens it, but you get no alerts. If you will not play on, resign first: the others are waiting."
    : "The others keep it.";
}

/** Enough to tell a game from another of the same name. */
function Which({ game }: { game: Summary }) {
  return (
    <span class="games-which muted">
      {standing(game)}. {listOf(game.seats.map(({ seat }) => nameOf(game.seats, seat)))}
      {game.mapTitle && `, on ${game.mapTitle}`}. {game.created && `Opened ${localTime(game.created)}.`}
    </span>
  );
}

function Unlist({ game, title }: GameProps) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <IconButton icon="close" label={`Take ${title} off my list`} onClick={() => setAsking(true)} />
      {asking && (
        <Confirm
          title={`Take “${title}” off your list?`}
          action="Take it off"
          onConfirm={() => backend.unlistTable(game.key).then(refreshGames)}
          onClose={() => setAsking(false)}
        >
          <Which game={game} /> It will no longer be shown here. {afterUnlisting(game)}
        </Confirm>
      )}
    </>
  );
}

function Delete({ game, title }: GameProps) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <IconButton icon="bin" label={`Delete ${title}`} onClick={() => setAsking(true)} />
      {asking && (
        <Confirm
          title={`Delete “${title}”?`}
          action="Delete"
          onConfirm={() => backend.deleteTable(game.key).then(refreshGames)}
          onClose={() => setAsking(false)}
        >
          <Which game={game} /> It will be gone for good, for everybody who plays in it.
          {game.phase === "finished" && " Records and standings keep its result."}
        </Confirm>
      )}
    </>
  );
}

function GameRow({ game, catalogue }: { game: Listed; catalogue: Catalogue }) {
  const title = titleOf(game, catalogue);
  const clock = timing(game);
  const { mayDelete } = game;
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
        <span class={isYourMove(game) || game.taken || game.wanted ? "games-due" : undefined}>{standing(game)}</span>
        {clock && <span>{capitalize(clock)}</span>}
        <span class="games-more muted">{capitalize(detailsOf(game, catalogue))}</span>
      </Link>
      {game.phase === "finished" && !game.damaged && (
        <Link class="icon-button" href={replayPath(game.key)} title="Replay" aria-label={`Replay ${title}`}>
          <Icon name="play" />
        </Link>
      )}
      {(!mayDelete || friendsAt(game).length > 0) && <Unlist {...{ game, title }} />}
      {mayDelete && <Delete {...{ game, title }} />}
    </li>
  );
}

/** Games under their headings. */
export function Sections({ sections, catalogue }: { sections: [string, Listed[]][]; catalogue: Catalogue }) {
  return (
    <>
      {sections.map(([heading, games]) => (
        <div key={heading}>
          <h2 class="caption">{heading}</h2>
          <ul aria-label={heading}>
            {games.map((game) => (
              <GameRow key={game.key} {...{ game, catalogue }} />
            ))}
          </ul>
        </div>
      ))}
    </>
  );
}
