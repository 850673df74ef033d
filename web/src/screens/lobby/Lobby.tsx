import { backend } from "../../backend";
import { AlertsRow } from "../../features/alerts/Alerts";
import { Chat } from "../../features/diplomacy/Chat";
import { HostingHelp } from "../../features/hosting/HostingHelp";
import { RoomSwitch } from "../../features/hosting/RoomSwitch";
import { MapCard, pictureOf } from "../../features/map-library/MapCard";
import { CodeRow } from "../../features/player/Devices";
import { openRule } from "../../features/rulebook/open";
import { describeClock, isLong } from "../../table/clocks";
import { TitleRow, WebhookRow } from "../../table/HostRows";
import { LoopbackNotice, QrCode, sharedLink } from "../../table/Share";
import { CarrySeat, HintsSwitch, ThreatsSwitch, WatchLink } from "../../table/SharedRows";
import { sidesOf } from "../../table/sides";
import type { Visit } from "../../table/visit";
import { type Attempt, Problem, useAttempt } from "../../ui/attempt";
import { Button, IconButton } from "../../ui/Button";
import { CopyField } from "../../ui/CopyField";
import { Masthead } from "../../ui/Masthead";
import { houseRules, ruleSetName } from "../../ui/rules";
import { count } from "../../ui/words";
import type { Table } from "../../wire.gen";
import { namesOf } from "../end/verdict";
import { Emblem } from "../home/Emblem";
import { Poster } from "../home/Poster";
import { playerName } from "../home/setup";
import { GroupScores } from "../your-games/Scores";
import { newBots } from "./bots";
import { ChangeGame, conflictsAt } from "./ChangeGame";
import { LobbyDifficulty } from "./LobbyDifficulty";
import { Roster } from "./Roster";

interface StepProps {
  visit: Visit;
  attempt: Attempt;
}

const openSeats = ({ table }: Visit) => table.seats.filter(({ kind }) => kind === "open");

/** "Ann and Bo against Green and Yellow". */
function sidesInWords({ rules, seats }: Table): string {
  const sides = sidesOf(
    rules,
    seats.map(({ seat }) => seat),
  );
  return sides.map((side) => namesOf(seats, side)).join(" against ");
}

function Terms({ visit }: { visit: Visit }) {
  const { catalogue, table, map, you } = visit;
  const terms = [
    ...(table.rules.teams ? [sidesInWords(table)] : []),
    ...houseRules(catalogue, table.rules),
    ...describeClock(table),
    table.hints ? "Hints allowed" : "No hints",
  ];
  return (
    <div class="lobby-terms">
      <Emblem set={table.rules.set} size={64} />
      <h1 class="wordmark">{ruleSetName(catalogue, table.rules)}</h1>
      {table.title && (
        <p class="lobby-title" dir="auto">
          {table.title}
        </p>
      )}
      <p class="muted">{catalogue.ruleSets.find(({ id }) => id === table.rules.set)?.summary}</p>
      <ul aria-label="Terms of the game">
        {terms.map((term) => (
          <li key={term}>{term}</li>
        ))}
      </ul>
      <section class="map-in-a-row" aria-label="Map">
        <MapCard info={map.info} picture={pictureOf(map)} />
      </section>
      {you.host && <ChangeGame visit={visit} />}
    </div>
  );
}

function Join({ visit, attempt }: StepProps) {
  const seat = openSeats(visit)[0]?.seat;
  if (!seat) return <p class="lobby-wait">Every seat is taken. Stay to watch, or ask the host for one more.</p>;
  const sit = (event: Event) => {
    event.preventDefault();
    attempt.run(() => visit.connection.request({ sit: { seat, name: playerName.value, orAny: true } }));
  };
  return (
    <form class="lobby-join" onSubmit={sit}>
      <input
        aria-label="Your name"
        placeholder="Your name"
        autocomplete="nickname"
        required
        maxLength={visit.catalogue.limits.nameLength}
        value={playerName.value}
        onInput={(event) => {
          playerName.value = event.currentTarget.value;
        }}
      />
      <Button type="submit" kind="primary" disabled={attempt.busy}>
        Take a seat
      </Button>
    </form>
  );
}

function Start({ visit, attempt }: StepProps) {
  const open = openSeats(visit).map(({ seat }) => seat);
  const request = open.length > 0 ? { startWith: newBots(visit, open) } : { start: true };
  return (
    <div class="lobby-start">
      <Button
        kind="primary"
        disabled={conflictsAt(visit).length > 0}
        onClick={() => attempt.run(() => visit.connection.request(request))}
      >
        Start the game
      </Button>
      <p class="muted">
        {open.length > 0 ? `If you start now, bots take the ${count(open.length, "open seat")}.` : "Everybody is here."}
      </p>
    </div>
  );
}

/** What the viewer can do to get the game going. */
function NextStep(props: StepProps) {
  const { connection, you, table } = props.visit;
  if (you.host) return <Start {...props} />;
  if (you.key && you.seats.length === 0) return <Join {...props} />;
  const host = table.seats.find((sitter) => sitter.host)?.name ?? "the host";
  const takeOver = () => props.attempt.run(() => connection.request({ takeOver: true }));
  return (
    <p class="lobby-wait" role="status">
      {you.key ? "You have a seat." : "You are watching."} Waiting for {host} to start the game.{" "}
      {you.mayTakeOver && (
        <Button small onClick={takeOver}>
          Take over as host
        </Button>
      )}
    </p>
  );
}

function Invitation({ visit: { catalogue }, tableKey }: { visit: Visit; tableKey: string }) {
  const link = sharedLink(catalogue, tableKey);
  if (!link) return <LoopbackNotice />;
  return (
    <div class="lobby-invitation">
      <div>
        <h2>Invite your friends</h2>
        <p class="muted">Send them this link, or let them scan the code. They type a name and take a seat.</p>
        <CopyField label="Invitation link" value={link} />
        {link.startsWith("http:") && <HostingHelp label="Friends cannot connect?" />}
      </div>
      {backend.invitations && <QrCode src={backend.invitations.qrCode(tableKey)} />}
    </div>
  );
}

export function Lobby({ visit }: { visit: Visit }) {
  const attempt = useAttempt();
  const { connection, you } = visit;
  const isSeated = you.host || you.seats.length > 0;
  const code = isLong(visit.table.clock, visit.catalogue) && <CodeRow catalogue={visit.catalogue} />;
  // A channel tells of turns that come hours apart. The game's menu offers one whatever the clock.
  const wantsChannel = isLong(visit.table.clock, visit.catalogue) || Boolean(visit.table.webhook);
  const lost = connection.state.value === "reconnecting";
  return (
    <>
      <Masthead caption={lost ? "Connection lost. Reconnecting…" : "Lobby"}>
        <IconButton icon="help" label="Rule book" onClick={() => openRule()} />
      </Masthead>
      <main class={you.host ? "lobby" : "lobby lobby-guest"}>
        <Poster map={visit.map} />
        <Terms visit={visit} />
        {isSeated && you.key && (
          <section class="lobby-share panel" aria-label="Invitation">
            <Invitation visit={visit} tableKey={you.key} />
            <RoomSwitch key={connection.state.value} catalogue={visit.catalogue} />
          </section>
        )}
        <div class="lobby-seats">
          {!you.host && <NextStep visit={visit} attempt={attempt} />}
          {!you.host && isSeated && code && <div class="lobby-more panel">{code}</div>}
          {you.host && <LobbyDifficulty visit={visit} attempt={attempt} />}
          <Roster visit={visit} attempt={attempt} />
          <Problem refusal={attempt.refusal} />
          {you.host && <NextStep visit={visit} attempt={attempt} />}
        </div>
        <div class="lobby-side">
          {visit.table.group && <GroupScores group={visit.table.group} />}
          {(isSeated || connection.talk.value.length > 0) && (
            <section class="lobby-chat panel" aria-label="Chat">
              <Chat visit={visit} lines={connection.talk.value} />
            </section>
          )}
          {isSeated && (
            <section class="lobby-more panel" aria-label="More">
              {you.host && code}
              <AlertsRow />
              {you.host && <TitleRow visit={visit} />}
              {you.host && wantsChannel && <WebhookRow visit={visit} />}
              {you.host && <HintsSwitch visit={visit} />}
              {you.host && <ThreatsSwitch visit={visit} />}
              <WatchLink visit={visit} />
              <CarrySeat visit={visit} />
            </section>
          )}
        </div>
      </main>
    </>
  );
}
