import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { graphOf, hasChances, heightAt, type Measure } from "../end/graphs";
import { type Graph, Plot } from "../end/Plot";
import { Standings } from "../end/Standings";
import { TurningPoints } from "../end/TurningPoints";
import { positionOf } from "../map/position";
import { WorldMap } from "../map/WorldMap";
import { DiceTray } from "../play/panels/DiceTray";
import { EventMark } from "../play/panels/Log";
import { toggleSound } from "../play/panels/Settings";
import { logLines } from "../play/playback/log";
import { muted } from "../play/playback/sound";
import { Button, IconButton } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Masthead } from "../ui/Masthead";
import { SeatBadge } from "../ui/SeatBadge";
import { nameOf } from "../ui/seats";
import type { Board, Catalogue, Replay } from "../wire.gen";
import { PlayOn } from "./PlayOn";
import { Projector } from "./projector";
import { Transport } from "./Transport";
import "./replay.css";

const linesShown = 6;

function Picture({ projector, board }: { projector: Projector; board: Board }) {
  const { view, spectacle, replay, playing } = projector;
  const { interim, effects, roll, focus } = spectacle;
  const position = useMemo(
    () => positionOf({ ...view, territories: { ...view.territories, ...interim.value } }, replay.rules, board),
    [view, interim.value],
  );
  // A still picture points out what the last move did.
  const { from, to } = replay.frames[projector.position.value]?.events.find((event) => event.to) ?? {};
  const still = to ? { roles: { [to]: "target" as const }, arrow: from ? { from, to } : undefined, focus: [to] } : {};
  return (
    <div class="replay-map">
      <WorldMap position={position} marks={playing.value ? { focus: focus.value } : still} effects={effects.value} />
      {roll.value && <DiceTray roll={roll.value} />}
    </div>
  );
}

function Events({ projector: { replay, position, playing } }: { projector: Projector }) {
  const recent = replay.frames.slice(Math.max(0, position.value + 1 - linesShown), position.value + 1);
  return (
    <div class="replay-events" role="log" aria-label="Events" aria-live={playing.value ? "off" : "polite"}>
      {recent
        .flatMap(logLines)
        .slice(-linesShown)
        .map((line) => (
          <p key={line.id}>
            <EventMark event={line} /> <span>{line.text}</span>
          </p>
        ))}
    </div>
  );
}

function Forces({ projector: { replay, view, position }, chances }: { projector: Projector; chances?: Graph }) {
  const measures: Measure[] = ["territories", "armies"];
  if (replay.rules.weapons) measures.push("weapons");
  if (chances) measures.push("chance");
  const players = view.players.map((player) => ({
    ...player,
    chance: heightAt(chances?.series.find(({ seat }) => seat === player.seat)?.points ?? [], position.value),
  }));
  return (
    <div class="replay-forces panel">
      <Standings label="Players" seats={replay.seats} current={view.status.mover} {...{ players, measures }} />
    </div>
  );
}

function moment({ replay, position, last, view }: Projector): string {
  const { round, mover } = view.status;
  if (replay.result && position.value === last) return replay.result.text;
  return mover ? `Round ${round}: ${nameOf(replay.seats, mover)}’s turn` : "Set-up";
}

interface ReplayScreenProps {
  catalogue: Catalogue;
  replay: Replay;
  caption: string;
  /** More buttons for the top bar. */
  children?: ComponentChildren;
}

/** A game move by move. An address that ends in #POSITION opens it there. */
export function ReplayScreen({ catalogue, replay, caption, children }: ReplayScreenProps) {
  const projector = useMemo(() => new Projector(replay), [replay]);
  const [dialog, setDialog] = useState<"play-on" | "turning-points">();
  useEffect(() => {
    projector.seek(Number(location.hash.slice(1)) || 0);
    return () => projector.pause();
  }, [projector]);

  const { stats, record, seats } = replay;
  const { turn, first, last, view } = projector;
  const withChances = hasChances(stats);
  const graph = useMemo(
    () => ({ ...graphOf(stats, withChances ? "chance" : "armies", (position) => position, 2), from: first, to: last }),
    [projector],
  );
  const open = (which: typeof dialog) => () => {
    projector.pause();
    setDialog(which);
  };
  const close = () => setDialog(undefined);
  return (
    <div class="replay">
      <Masthead caption={caption}>
        <IconButton
          icon={muted.value ? "muted" : "sound"}
          label={muted.value ? "Unmute" : "Mute"}
          onClick={toggleSound}
        />
        {children}
      </Masthead>
      <main>
        <Picture projector={projector} board={catalogue.board} />
        <Forces projector={projector} chances={withChances ? graph : undefined} />
        <div class="replay-controls">
          <h1>
            {view.status.mover && (
              <SeatBadge
                seat={
                  replay.result && projector.position.value === last
                    ? (replay.result.winner ?? "neutral")
                    : view.status.mover
                }
              />
            )}{" "}
            {moment(projector)}
          </h1>
          <Transport projector={projector} />
          <div class="replay-extras">
            {stats.turningPoints && (
              <Button small onClick={open("turning-points")}>
                Turning points
              </Button>
            )}
            {record && turn && (
              <Button small onClick={open("play-on")}>
                Play on from this turn
              </Button>
            )}
          </div>
        </div>
        <div class="replay-timeline">
          <h2 class="caption">{withChances ? "Chance of winning" : "Armies"}, by round</h2>
          <Plot
            graph={graph}
            label="Timeline"
            cursor={projector.position.value}
            cursorText={moment(projector)}
            onCursor={(position) => projector.seek(position)}
          />
        </div>
        <Events projector={projector} />
      </main>
      {dialog === "play-on" && record && turn && <PlayOn {...{ catalogue, record, turn, seats }} onClose={close} />}
      {dialog === "turning-points" && (
        <Dialog title="Turning points" onClose={close}>
          <TurningPoints
            points={stats.turningPoints ?? []}
            onPick={(position) => {
              projector.seek(position);
              close();
            }}
          />
        </Dialog>
      )}
    </div>
  );
}
