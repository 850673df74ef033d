import { type Geography, useGeography } from "../../../map/geography";
import { teamOf } from "../../../table/sides";
import { aliasOf, kindOf } from "../../../ui/bots";
import { CharacterEmblem } from "../../../ui/CharacterEmblem";
import { classes } from "../../../ui/classes";
import { SeatBadge } from "../../../ui/SeatBadge";
import { TeamTag } from "../../../ui/TeamTag";
import { capitalize, count, listOf } from "../../../ui/words";
import type { Catalogue, Income, Player, Rules, Seat, Sitter, Status, View } from "../../../wire.gen";
import { Goal } from "../goals/Goal";
import { useSession } from "../session";

export function incomeInWords({ base, continents = {} }: Income, { continentName }: Geography): string {
  return listOf([
    `${base} for territories`,
    ...Object.entries(continents).map(([id, bonus]) => `${bonus} for ${continentName(id)}`),
  ]);
}

interface PlayersProps {
  view: View;
  rules: Rules;
  seats: Sitter[];
  you?: Seat;
  /** The game is going on, so it matters who is offline. */
  live?: boolean;
  /** Gives each income's breakdown in words. */
  spelledOut?: boolean;
}

function remark(
  player: Player,
  sitter: Sitter | undefined,
  catalogue: Catalogue,
  isYou: boolean,
  live?: boolean,
): string {
  if (player.out) return "out";
  if (!sitter) return "";
  if (sitter.resigned) return "resigned";
  if (sitter.away) return "away";
  if (sitter.kind === "bot") return aliasOf(sitter, catalogue) ?? kindOf(sitter.bot ?? "bot");
  if (isYou) return sitter.name === "You" ? "" : "you";
  return live && !sitter.online ? "offline" : "";
}

/** A total that fog hides (V4). */
const unknown = (
  <span class="muted" role="img" aria-label="unknown" title="Hidden by fog">
    ?
  </span>
);

function Row({ player, view, rules, seats, you, live, spelledOut }: PlayersProps & { player: Player }) {
  const geography = useGeography();
  const { catalogue } = useSession();
  const { seat, income, hidden } = player;
  const sitter = seats.find((each) => each.seat === seat);
  const { mover, waiting, round } = view.status;
  const plays = seat !== "neutral" && !player.out;
  const team = teamOf(rules, seat);
  const known = (n = 0) => (hidden ? unknown : n);
  const bonus = income.total - income.base;
  return (
    <tr class={classes(player.out && "players-out")} aria-current={seat === (mover ?? waiting)} data-seat={seat}>
      <th scope="row">
        <span class="players-name">
          <TeamTag team={team} own={team === teamOf(rules, you)} />
          <SeatBadge seat={seat} />
          <span class="players-words">
            <bdi>{sitter?.name ?? capitalize(seat)}</bdi>
            <small>
              <CharacterEmblem bot={sitter?.bot} size={11} /> {remark(player, sitter, catalogue, seat === you, live)}
            </small>
          </span>
        </span>
        {spelledOut && plays && !hidden && round > 0 && <small>{incomeInWords(income, geography)}</small>}
      </th>
      <td>{known(player.territories)}</td>
      <td>{known(player.armies)}</td>
      {rules.weapons && <td>{plays ? known(player.weapons) : "–"}</td>}
      <td>{plays ? player.cards : "–"}</td>
      {round === 0 ? (
        <td>{player.reserve ?? 0}</td>
      ) : (
        <td title={plays && !hidden ? incomeInWords(income, geography) : undefined}>
          {plays && bonus > 0 && <small>{`${income.base}+${bonus}=`}</small>}
          {plays ? known(income.total) : "–"}
        </td>
      )}
    </tr>
  );
}

/** Everybody's standing, in order of play. */
export function Players(props: PlayersProps) {
  const { view, rules } = props;
  return (
    <table class="players" aria-label="Players">
      <thead>
        <tr>
          <th scope="col">
            <span class="visually-hidden">Player</span>
          </th>
          <th scope="col" aria-label="Territories">
            Terr.
          </th>
          <th scope="col">Armies</th>
          {rules.weapons && (
            <th scope="col" aria-label="Weapons">
              Wpns
            </th>
          )}
          <th scope="col">Cards</th>
          <th scope="col">{view.status.round === 0 ? "To place" : "Income"}</th>
        </tr>
      </thead>
      <tbody>
        {view.players.map((player) => (
          <Row key={player.seat} player={player} {...props} />
        ))}
      </tbody>
    </table>
  );
}

function nuclearState({ moratorium, firstStrike }: Status): string {
  if (moratorium) return `Moratorium: ${count(moratorium, "round")}`;
  return firstStrike?.available ? "First strike open" : firstStrike?.active ? "First strike now" : "";
}

/** Each player's armies in one line, where there is no room for the table. */
export function PlayerStrip({ view }: { view: View }) {
  const { nameOf, rules, seats, isYou } = useSession();
  const { players, status } = view;
  const ownTeam = teamOf(rules, seats.find(isYou));
  return (
    <div class="play-strip">
      <ul class="player-strip" aria-label="Armies">
        {players
          .filter(({ out }) => !out)
          .map(({ seat, armies, hidden }) => (
            <li
              key={seat}
              aria-current={seat === (status.mover ?? status.waiting)}
              aria-label={`${nameOf(seat)}: ${hidden ? "hidden by fog" : count(armies, "army")}`}
            >
              <TeamTag team={teamOf(rules, seat)} own={teamOf(rules, seat) === ownTeam} />
              <SeatBadge seat={seat} /> {hidden ? "?" : armies}
            </li>
          ))}
        <li class="player-strip-fact">{nuclearState(status)}</li>
      </ul>
      <Goal view={view} />
    </div>
  );
}
