import { collection } from "../ui/preference";

/** By table: the time of the last line of chat that was read, the position of the last thing done for the player, and 1 for a briefing. */
const marks = {
  chat: collection<Record<string, number>>("read", {}),
  done: collection<Record<string, number>>("read-done", {}),
  briefing: collection<Record<string, number>>("read-briefing", {}),
};
const mostTablesRemembered = 100;

/** How far this browser has read something at a table, and the way to move that on. */
export function readMark(kind: keyof typeof marks, key: string): [number, (until: number) => void] {
  const kept = marks[kind];
  const mark = (until: number) =>
    kept.change((all) => {
      const others = Object.entries(all).filter(([table]) => table !== key);
      return Object.fromEntries([...others, [key, until]].slice(-mostTablesRemembered));
    });
  return [kept.all.value[key] ?? 0, mark];
}
