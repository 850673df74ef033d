import { useEffect, useState } from "preact/hooks";
import { lastSeenIn } from "../../../playback/absence";
import { readMark } from "../../../table/readMarks";
import { holderOf, type Visit } from "../../../table/visit";
import { Button, IconButton } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { isolateNames } from "../../../ui/seats";
import { localTime } from "../../../ui/time";
import type { Frame, Line } from "../../../wire.gen";
import { Notice } from "../panels/Notices";
import { StandingOrders } from "../panels/Orders";

/** What standing orders and bots have done for the viewer, until he has read it or has moved. */
function useUnread(visit: Visit): [Line[], () => void] {
  const { connection, playback } = visit;
  const [readUntil, markRead] = readMark("done", connection.holderKey);
  const game = connection.game.value;
  // Read only once: a reconnection moves `seen` forward, although the player has not read these lines.
  const [movedAt] = useState(() => (game ? lastSeenIn(game) : 0));
  const shown = playback.scene.value?.position ?? 0;
  const told = connection.talk.value.filter((line) => line.kind === "deputy");
  const isOwnTurn = ({ seat, position }: Frame) => seat === holderOf(visit) && position > (told.at(-1)?.position ?? 0);
  const hasMoved = game?.frames.some(isOwnTurn);
  const unread = told.filter(({ position }) => position > Math.max(movedAt, readUntil) && position <= shown);
  const read = () => markRead(unread.at(-1)?.position ?? readUntil);
  useEffect(() => void (hasMoved && unread.length > 0 && read()), [hasMoved, unread.length]);
  return [unread, read];
}

export function DoneForYou({ visit }: { visit: Visit }) {
  const [lines, read] = useUnread(visit);
  const [isOpen, setOpen] = useState(false);
  const { seats, rules } = visit.table;
  const [first] = lines;
  if (!first) return null;
  const close = () => {
    setOpen(false);
    read();
  };
  return (
    <Notice>
      <p class="done-first">
        <b>Done for you{lines.length > 1 && ` (${lines.length})`}:</b> {isolateNames(first.text, seats)}
      </p>
      <Button small onClick={() => setOpen(true)}>
        Read all
      </Button>
      <IconButton icon="close" label="Dismiss what was done" onClick={read} />
      {isOpen && (
        <Dialog title="Done for you" class="settings" onClose={close}>
          <ol class="done-list">
            {lines.map(({ position, at, text }) => (
              <li key={position}>
                <span class="caption">{localTime(at)}</span> {isolateNames(text, seats)}
              </li>
            ))}
          </ol>
          {rules.weapons && <StandingOrders />}
        </Dialog>
      )}
    </Notice>
  );
}
