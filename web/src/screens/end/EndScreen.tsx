import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { backend } from "../../backend";
import { TalkButton, TalkPanel, useTalk } from "../../features/diplomacy/Talk";
import { Ground } from "../../map/Ground";
import { useGeography, viewBoxOf } from "../../map/geography";
import { positionOf } from "../../map/position";
import { Link, navigate } from "../../router";
import { DownloadLink } from "../../table/DownloadLink";
import { FairDice } from "../../table/FairDice";
import { sidesOf } from "../../table/sides";
import { replayPath, tablePath } from "../../table/start";
import type { Visit } from "../../table/visit";
import { Problem, useAttempt } from "../../ui/attempt";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { Icon } from "../../ui/Icon";
import { laterPart } from "../../ui/later";
import { Masthead } from "../../ui/Masthead";
import { ruleSetName } from "../../ui/rules";
import { SeatBadge } from "../../ui/SeatBadge";
import { isolateNames } from "../../ui/seats";
import { count } from "../../ui/words";
import type { Result, Stats, View } from "../../wire.gen";
import { DeathRecalled } from "../play/death/DeathCard";
import { GroupScores } from "../your-games/Scores";
import { Charts } from "./Charts";
import { DiceLuck } from "./DiceLuck";
import { Missions } from "./Missions";
import { Ranking } from "./Ranking";
import { TurningPoints } from "./TurningPoints";
import { verdict } from "./verdict";

function headlineFor({ table, you }: Visit, result: Result): string {
  const { winners } = result;
  if (!winners || sidesOf(table.rules, you.seats).length !== 1) return verdict(table.seats, result);
  return winners.some((seat) => you.seats.includes(seat)) ? "Victory" : "Defeat";
}

/** "Fallout · 14 rounds · 3 craters". */
function gameSummary({ catalogue, table }: Visit, { status, territories }: View): string {
  const grounds = Object.values(territories).flatMap(({ ground }) => ground ?? []);
  const craters = grounds.filter((ground) => ground === "crater").length;
  const wastelands = grounds.length - craters;
  const parts = [
    ruleSetName(catalogue, table.rules),
    count(status.round, "round"),
    ...(craters > 0 ? [count(craters, "crater")] : []),
    ...(wastelands > 0 ? [count(wastelands, "wasteland")] : []),
  ];
  return parts.map((part) => part.replaceAll(" ", "\u00a0")).join(" · ");
}

function Actions({ visit: { connection, table, you } }: { visit: Visit }) {
  const { run, busy, refusal } = useAttempt();
  async function rematch() {
    const { key } = await connection.request({ rematch: true });
    if (key) navigate(tablePath(key));
  }
  const canRematch = (you.seats.length > 0 || you.resigned) && !table.lesson;
  return (
    <div class="end-actions">
      {canRematch ? (
        <Button kind="primary" disabled={busy} onClick={() => run(rematch)}>
          {you.rematch ? "Join the rematch" : "Rematch"}
        </Button>
      ) : (
        <Link class="button button-primary" href="/">
          New game
        </Link>
      )}
      <Link class="button" href={replayPath(connection.key)}>
        <Icon name="play" /> Replay
      </Link>
      <DownloadLink class="button" tableKey={connection.key}>
        <Icon name="download" /> Download
      </DownloadLink>
      <Problem refusal={refusal} />
    </div>
  );
}

/** The world as the game left it. */
function FinalMap({ visit: { map, table }, view }: { visit: Visit; view: View }) {
  const ground = useMemo(() => <Ground position={positionOf(view, table.rules, map.board)} />, [view]);
  return (
    <svg class="end-map" viewBox={viewBoxOf(useGeography().bounds)} aria-hidden="true">
      {ground}
    </svg>
  );
}

function Figures({ visit, result }: { visit: Visit; result: Result }) {
  const { connection, table } = visit;
  const [stats, setStats] = useState<Stats>();
  const { run, refusal } = useAttempt();
  const isOpen = connection.state.value === "open";
  useEffect(() => {
    if (isOpen && !stats) run(async () => setStats(await backend.stats(connection.key)));
  }, [isOpen]);
  return (
    <div class="end-figures">
      <div>
        <DeathRecalled visit={visit} />
        <section class="end-ranking panel" aria-labelledby="ranking">
          <h2 id="ranking" class="end-heading">
            {result.abandoned ? "As they stood" : "Ranking"}
          </h2>
          <Ranking table={table} ranks={result.standings} winners={result.winners} />
        </section>
        {table.group && <GroupScores group={table.group} />}
        <Missions seats={table.seats} result={result} />
        {stats && <DiceLuck luck={stats.luck} seats={table.seats} />}
        {table.commitment && (
          <details class="end-proof panel">
            <summary>Check the dice</summary>
            <FairDice table={table} />
          </details>
        )}
      </div>
      <div>
        <Problem refusal={refusal} />
        {stats && stats.rounds.length > 1 && <Charts stats={stats} table={table} />}
        {stats?.turningPoints && (
          <section class="panel" aria-labelledby="turning-points">
            <h2 id="turning-points" class="end-heading">
              Turning points
            </h2>
            <TurningPoints
              seats={table.seats}
              points={stats.turningPoints}
              onPick={(position) => navigate(`${replayPath(connection.key)}#${position}`)}
            />
          </section>
        )}
      </div>
    </div>
  );
}

function OwnReview({ visit: { catalogue, map, connection, table, you } }: { visit: Visit }) {
  const game = { catalogue, map, rules: table.rules, seats: table.seats, source: { tableKey: connection.key } };
  return laterPart("Review", {
    game,
    own: [...you.seats, ...(you.resigned ?? [])],
  });
}

export function EndScreen({ visit, result }: { visit: Visit; result: Result }) {
  const talk = useTalk(visit);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  const headline = headlineFor(visit, result);
  const view = visit.playback.scene.value?.view;
  const winnerResigned = visit.table.seats.some(({ seat, resigned }) => resigned && result.winners?.includes(seat));
  return (
    <>
      <Masthead caption={visit.table.title ?? "Game over"}>
        <TalkButton talk={talk} />
        <Link class="button button-small" href="/">
          Home
        </Link>
      </Masthead>
      <main class="end">
        {talk.tab && <TalkPanel visit={visit} talk={talk} />}
        {view && <FinalMap visit={visit} view={view} />}
        <div class="end-verdict">
          <p class="caption">{view && gameSummary(visit, view)}</p>
          <h1 ref={heading} class={classes("wordmark", headline.length > 12 && "end-long")} tabIndex={-1}>
            {headline}
          </h1>
          <p>
            {result.winners?.map((seat) => (
              <SeatBadge key={seat} seat={seat} size={20} />
            ))}{" "}
            {isolateNames(result.text, visit.table.seats)}
            {winnerResigned && ". A player who resigns wins nothing."}
          </p>
          <Actions visit={visit} />
        </div>
        <OwnReview visit={visit} />
        <Figures visit={visit} result={result} />
      </main>
    </>
  );
}
