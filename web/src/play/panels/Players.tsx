import { placeName } from "../../map/geography";
import { classes } from "../../ui/classes";
import { SeatBadge } from "../../ui/SeatBadge";
import { count, listOf } from "../../ui/words";
import type { Income, Player, Sitter, Status, View } from "../../wire.gen";
import { useSession } from "../session";
import "./players.css";

function incomeInWords({ base, continents = {} }: Income): string {
  return listOf([
    `${base} for territories`,
    ...Object.entries(continents).map(([id, bonus]) => `${bonus} for ${placeName(id)}`),
  ]);
}

function remark(player: Player, sitter: Sitter | undefined, isYou: boolean): string {
  if (player.out) return "out";
  if (!sitter) return "";
  if (sitter.resigned) return "resigned";
  if (sitter.away) return "away";
  if (sitter.kind === "bot") return sitter.bot ?? "bot";
  if (isYou) return sitter.name === "You" ? "" : "you";
  return sitter.online ? "" : "offline";
}

function Row({ player, view, spelledOut }: { player: Player; view: View; spelledOut?: boolean }) {
  const { nameOf, sitter, isYou, rules } = useSession();
  const { seat, income } = player;
  const { mover, waiting, round } = view.status;
  const plays = seat !== "neutral" && !player.out;
  const bonus = income.total - income.base;
  return (
    <tr class={classes(player.out && "players-out")} aria-current={seat === (mover ?? waiting)} data-seat={seat}>
      <th scope="row">
        <span class="players-name">
          <SeatBadge seat={seat} />
          <bdi>{nameOf(seat)}</bdi>
          <small>{remark(player, sitter(seat), isYou(seat))}</small>
        </span>
        {spelledOut && plays && round > 0 && <small>{incomeInWords(income)}</small>}
      </th>
      <td>{player.territories}</td>
      <td>{player.armies}</td>
      {rules.weapons && <td>{plays ? player.weapons : "–"}</td>}
      <td>{plays ? player.cards : "–"}</td>
      {round === 0 ? (
        <td>{player.reserve ?? 0}</td>
      ) : (
        <td title={plays ? incomeInWords(income) : undefined}>
          {plays && bonus > 0 && <small>{`${income.base}+${bonus}=`}</small>}
          {plays ? income.total : "–"}
        </td>
      )}
    </tr>
  );
}

/** Everybody's standing, in order of play. */
export function Players({ view, spelledOut }: { view: View; spelledOut?: boolean }) {
  const { rules } = useSession();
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
          <Row key={player.seat} {...{ player, view, spelledOut }} />
        ))}
      </tbody>
    </table>
  );
}

function nuclearState({ moratorium, firstStrike }: Status): string {
  if (moratorium) return `Moratorium: ${count(moratorium, "round")}`;
  return firstStrike?.available ? "First strike to be had" : firstStrike?.active ? "First strike now" : "";
}

/** Each player's armies in one line, where there is no room for the table. */
export function PlayerStrip({ view: { players, status } }: { view: View }) {
  const { nameOf } = useSession();
  return (
    <ul class="player-strip" aria-label="Armies">
      {players
        .filter(({ out }) => !out)
        .map(({ seat, armies }) => (
          <li
            key={seat}
            aria-current={seat === (status.mover ?? status.waiting)}
            aria-label={`${nameOf(seat)}: ${count(armies, "army")}`}
          >
            <SeatBadge seat={seat} /> {armies}
          </li>
        ))}
      <li class="player-strip-fact">{nuclearState(status)}</li>
    </ul>
  );
}
