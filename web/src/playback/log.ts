import { isolateNames } from "../ui/seats";
import { count } from "../ui/words";
import type { Frame, GameEvent, Sitter } from "../wire.gen";

export type LogLine = GameEvent & { id: string };

/** A blitz is one line: its last roll, and what the whole cost. */
function blitzLine(rolls: GameEvent[], last: GameEvent): GameEvent {
  const total = (field: "killed" | "lost") => rolls.reduce((sum, roll) => sum + (roll[field] ?? 0), 0);
  return {
    ...last,
    text: `${last.text} (in ${count(rolls.length, "roll")}: ${total("killed")} killed, ${total("lost")} lost)`,
  };
}

/** A frame's events as the log tells them. */
export function logLines({ position, events: told }: Frame, seats?: Sitter[]): LogLine[] {
  const events = told.map((event) => ({ ...event, text: isolateNames(event.text, seats) }));
  const rolls = events.filter(({ kind }) => kind === "roll");
  return events.flatMap((event, i) => {
    const id = `${position}.${i}`;
    if (event.kind !== "roll" || rolls.length === 1) return [{ ...event, id }];
    return event === rolls.at(-1) ? [{ ...blitzLine(rolls, event), id }] : [];
  });
}
