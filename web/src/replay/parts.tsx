import { useMemo } from "preact/hooks";
import { graphOf, lineOf, measuresOf, readingAt } from "../end/graphs";
import { Plot } from "../end/Plot";
import { Standings } from "../end/Standings";
import { GameMap } from "../map/GameMap";
import { positionOf } from "../map/position";
import { DiceTray } from "../play/panels/DiceTray";
import { EventMark } from "../play/panels/Log";
import { logLines } from "../play/playback/log";
import { SeatBadge } from "../ui/SeatBadge";
import { nameOf } from "../ui/seats";
import type { Board, Seat } from "../wire.gen";
import type { Projector } from "./projector";

/** The parts of the replay screen that follow the projector's position. */

const linesShown = 6;

export function Picture({ projector, board }: { projector: Projector; board: Board }) {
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
      <GameMap
        position={position}
        marks={{ afar: true, ...(playing.value ? { focus: focus.value } : still) }}
        effects={effects.value}
      />
      {roll.value && <DiceTray roll={roll.value} />}
    </div>
  );
}

export function Events({ projector: { replay, position, playing } }: { projector: Projector }) {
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

export function Forces({ projector: { replay, view, position } }: { projector: Projector }) {
  const { rules, stats, seats } = replay;
  const players = view.players.map((player) => ({
    ...player,
    chance: readingAt(lineOf(stats, "chance", player.seat), position.value),
  }));
  return (
    <div class="replay-forces panel">
      <Standings
        label="Players"
        players={players}
        seats={seats}
        measures={measuresOf(rules, stats)}
        current={view.status.mover}
      />
    </div>
  );
}

/** Where the game stands, and whom that is about. */
function moment({ replay: { result, seats }, position, last, view }: Projector): { text: string; seat?: Seat } {
  if (result && position.value === last) {
    return { text: result.winner ? `${nameOf(seats, result.winner)} wins` : "Draw", seat: result.winner };
  }
  const { round, mover } = view.status;
  return { text: mover ? `Round ${round}: ${nameOf(seats, mover)}’s turn` : "Set-up", seat: mover };
}

export function Heading({ projector }: { projector: Projector }) {
  const { text, seat } = moment(projector);
  return (
    <h1>
      {seat && <SeatBadge seat={seat} />} {text}
    </h1>
  );
}

/** The winning chances, or the armies while the chances are not told, as something to scrub. */
export function Timeline({ projector }: { projector: Projector }) {
  const { replay, first, last, position } = projector;
  const measure = replay.stats.chances ? "chance" : "armies";
  const graph = useMemo(
    () => ({ ...graphOf(replay.stats, measure, (at) => at, 2), from: first, to: last }),
    [projector],
  );
  return (
    <div class="replay-timeline">
      <h2 class="caption">{measure === "chance" ? "Chance of winning" : "Armies"}, by round</h2>
      <Plot
        graph={graph}
        label="Timeline"
        cursor={position.value}
        cursorText={moment(projector).text}
        onCursor={(at) => projector.seek(at)}
      />
    </div>
  );
}
