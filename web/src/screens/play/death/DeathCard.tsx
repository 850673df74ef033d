import type { ComponentChildren } from "preact";
import { useEffect, useId, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { blowInWords } from "../../../cutscenes/blow";
import { useGeography } from "../../../map/geography";
import { Link } from "../../../router";
import { replayPath } from "../../../table/start";
import type { Visit } from "../../../table/visit";
import { Problem, useAttempt } from "../../../ui/attempt";
import { Button } from "../../../ui/Button";
import { SeatBadge } from "../../../ui/SeatBadge";
import { nameOf } from "../../../ui/seats";
import type { Seat } from "../../../wire.gen";
import { type Death, deathOf } from "./death";
import { mayRetry, retryLastTurn } from "./retry";

function useDeath({ connection, playback, you }: Visit): Death | undefined {
  const view = playback.scene.value?.view;
  const fallen = view?.players.filter(({ out }) => out).length;
  return useMemo(
    () => view && deathOf(you.seats, view, connection.game.peek()?.frames ?? []),
    [fallen, you.seats.join()],
  );
}

/** A press waits until the bots have played the game out, which seldom takes as long as watching one turn. */
function Retry({ visit, seat }: { visit: Visit; seat: Seat }) {
  const [isWanted, setWanted] = useState(false);
  const { run, refusal } = useAttempt();
  const isFinished = visit.table.phase === "finished";
  useEffect(() => {
    if (isWanted && isFinished) void run(() => retryLastTurn(visit, seat)).then(() => setWanted(false));
  }, [isWanted, isFinished]);
  return (
    <>
      <Button disabled={isWanted} onClick={() => setWanted(true)}>
        {isWanted && !isFinished ? "The bots are finishing…" : "Retry my last turn"}
      </Button>
      <Problem refusal={refusal} />
    </>
  );
}

interface CardProps {
  visit: Visit;
  death: Death;
  /** The control for watching. */
  children: ComponentChildren;
}

function Card({ visit, death: { seat, blow }, children }: CardProps) {
  const { placeName } = useGeography();
  const titleId = useId();
  const names = { nameOf: (each: Seat = seat) => nameOf(visit.table.seats, each), placeName };
  const isAlone = visit.you.seats.length === 1;
  const killer = blow?.by === seat ? undefined : blow?.by;
  return (
    <section class={`death panel seat-${seat}`} aria-labelledby={titleId}>
      <h2 id={titleId} class="wordmark">
        {isAlone ? "You are out" : `${names.nameOf(seat)} is out`}
      </h2>
      {blow && (
        <p>
          {killer && <SeatBadge seat={killer} size={20} />} {blowInWords(blow, names, isAlone ? "your" : "the")}
        </p>
      )}
      <div class="death-actions">
        {children}
        <Link class="button" href="/">
          New game
        </Link>
        {mayRetry(visit) && <Retry visit={visit} seat={seat} />}
      </div>
    </section>
  );
}

/** The map stays as the blow left it, until the player chooses to watch. */
function OverTheMap({ visit, death, onWatch }: Omit<CardProps, "children"> & { onWatch: () => void }) {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    visit.playback.setPaused(true);
    // One who is typing in the chat keeps his place.
    if (!document.querySelector("input:focus, textarea:focus")) frame.current?.querySelector("button")?.focus();
    return () => visit.playback.setPaused(false);
  }, []);
  return (
    <div ref={frame} class="death-over-map">
      <Card visit={visit} death={death}>
        <Button kind="primary" onClick={onWatch}>
          Watch
        </Button>
      </Card>
    </div>
  );
}

/** For a player who is put out of a game that goes on. */
export function DeathCard({ visit }: { visit: Visit }) {
  const death = useDeath(visit);
  const [isWatching, setWatching] = useState(false);
  const isOver = visit.playback.scene.value?.view.status.step === "over";
  if (death?.position === undefined || isWatching || isOver) return null;
  return <OverTheMap visit={visit} death={death} onWatch={() => setWatching(true)} />;
}

/** The same card on the end screen. There, to watch is to see the fatal move again. */
export function DeathRecalled({ visit }: { visit: Visit }) {
  const death = useDeath(visit);
  const hasWon = visit.table.result?.winners?.some((seat) => visit.you.seats.includes(seat));
  if (!death || hasWon || visit.table.lesson) return null;
  return (
    <Card visit={visit} death={death}>
      <Link class="button" href={`${replayPath(visit.connection.key)}#${Math.max(0, (death.position ?? 0) - 1)}`}>
        Watch
      </Link>
    </Card>
  );
}
