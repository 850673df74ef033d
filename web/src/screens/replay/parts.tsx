import { useMemo } from "preact/hooks";
import { Cutscenes } from "../../cutscenes/Cutscenes";
import { GameMap } from "../../map/GameMap";
import { positionOf } from "../../map/position";
import { logLines } from "../../playback/log";
import { SeatBadge } from "../../ui/SeatBadge";
import { nameOf } from "../../ui/seats";
import type { Board, Seat } from "../../wire.gen";
import { graphOf, lineOf, measuresOf, readingAt } from "../end/graphs";
import { Plot, type Point } from "../end/Plot";
import { Standings } from "../end/Standings";
import { verdict } from "../end/verdict";
import { DiceTray } from "../play/panels/DiceTray";
import { EventMark } from "../play/panels/Log";
import type { ReplayPlayback } from "./playback";

/** The parts of the replay screen that follow the playback's position. */

const linesShown = 6;

export function Picture({ playback, board }: { playback: ReplayPlayback; board: Board }) {
  const { view, overlay, replay, playing } = playback;
  const { interim, effects, roll, focus } = overlay;
  const position = useMemo(
    () =>
      positionOf({ ...view, territories: { ...view.territories, ...interim.value } }, replay.rules, board, replay.side),
    [view, interim.value],
  );
  // A still picture points out what the last move did.
  const { from, to } = replay.frames[playback.position.value]?.events.find((event) => event.to) ?? {};
  const still = to ? { roles: { [to]: "target" as const }, arrow: from ? { from, to } : undefined, focus: [to] } : {};
  return (
    <>
      <div class="field-map">
        <GameMap
          position={position}
          marks={{ afar: true, ...(playing.value ? { focus: focus.value } : still) }}
          effects={effects.value}
          overview={overlay.overview.value}
        />
      </div>
      <Cutscenes playback={playback} seats={replay.seats} />
      <div class="field-notices">{roll.value && <DiceTray roll={roll.value} />}</div>
    </>
  );
}

export function Events({ playback: { replay, position, playing } }: { playback: ReplayPlayback }) {
  const recent = replay.frames.slice(Math.max(0, position.value + 1 - linesShown), position.value + 1);
  return (
    <div class="replay-events" role="log" aria-label="Events" aria-live={playing.value ? "off" : "polite"}>
      {recent
        .flatMap((frame) => logLines(frame, replay.seats))
        .slice(-linesShown)
        .map((line) => (
          <p key={line.id}>
            <EventMark event={line} /> <span>{line.text}</span>
          </p>
        ))}
    </div>
  );
}

export function Forces({ playback: { replay, view, position } }: { playback: ReplayPlayback }) {
  const { rules, stats, seats } = replay;
  const players = view.players.map((player) => ({
    ...player,
    chance: readingAt(lineOf(stats, "chance", player.seat), position.value),
  }));
  return (
    <Standings
      label="Players"
      players={players}
      seats={seats}
      measures={[...measuresOf(rules), "cards", ...(stats.chances ? (["chance"] as const) : [])]}
      current={view.status.mover}
    />
  );
}

/** Where the game stands, and whom that is about. */
function moment({ replay: { result, seats }, position, last, view }: ReplayPlayback): { text: string; seat?: Seat } {
  if (result && position.value === last) {
    return { text: verdict(seats, result), seat: result.winners?.[0] };
  }
  const { round, mover } = view.status;
  return { text: mover ? `Round ${round}: ${nameOf(seats, mover)}’s turn` : "Set-up", seat: mover };
}

export function Heading({ playback }: { playback: ReplayPlayback }) {
  const { text, seat } = moment(playback);
  return (
    <h1>
      {seat && <SeatBadge seat={seat} />} {text}
    </h1>
  );
}

/** The winning chances, or the armies while the chances are not told, as something to scrub. */
export function Timeline({ playback, hidesFuture }: { playback: ReplayPlayback; hidesFuture: boolean }) {
  const { replay, first, last, position } = playback;
  const measure = replay.stats.chances ? "chance" : "armies";
  const whole = useMemo(
    () => ({ ...graphOf(replay.stats, measure, (at) => at, 2), from: first, to: last }),
    [playback],
  );
  const shownTo = hidesFuture && position.value < last ? (playback.turn?.position ?? first) : last;
  const graph = useMemo(() => {
    const past = (points: Point[]) => points.filter(([at]) => at <= shownTo);
    const series = whole.series.map((line) => ({ ...line, points: past(line.points) }));
    return { ...whole, series, pins: past(whole.pins) };
  }, [whole, shownTo]);
  return (
    <div class="replay-timeline">
      <h2 class="caption">{measure === "chance" ? "Chance of winning" : "Armies"}, by round</h2>
      <Plot
        graph={graph}
        label="Timeline"
        cursor={position.value}
        cursorText={moment(playback).text}
        onCursor={(at) => playback.seek(at)}
      />
    </div>
  );
}
