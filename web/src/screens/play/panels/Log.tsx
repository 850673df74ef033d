import { useLayoutEffect, useRef } from "preact/hooks";
import { RuleLink } from "../../../features/rulebook/RuleLink";
import { Dialog } from "../../../ui/Dialog";
import { Icon } from "../../../ui/Icon";
import { SeatBadge } from "../../../ui/SeatBadge";
import type { GameEvent } from "../../../wire.gen";
import { useSession } from "../session";

/** The mark beside an event: its seat's shape, or the sign of what is nuclear about it. */
export function EventMark({ event: { kind, seat, triple }, size = 12 }: { event: GameEvent; size?: number }) {
  if (triple || kind === "crater" || kind === "toll")
    return (
      <span class="fallout">
        <Icon name="trefoil" size={size} />
      </span>
    );
  if (["launch", "impact", "wasteland", "doomsday"].includes(kind))
    return (
      <span class="flare">
        <Icon name="missile" size={size} />
      </span>
    );
  return <SeatBadge seat={seat ?? "neutral"} size={size} />;
}

/** The last few events, in the dock. It opens the whole log. */
export function LogTail({ onOpen }: { onOpen: () => void }) {
  const { playback } = useSession();
  return (
    <button type="button" class="log-tail" aria-label="Log" onClick={onOpen}>
      <Icon name="log" />
      {playback.log.value.slice(-4).map((line) => (
        <span key={line.id} class="log-line">
          <EventMark event={line} />
          <span>{line.text}</span>
        </span>
      ))}
    </button>
  );
}

export function LogDialog({ onClose }: { onClose: () => void }) {
  const { playback } = useSession();
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    requestAnimationFrame(() => list.current?.lastElementChild?.scrollIntoView());
  }, []);
  return (
    <Dialog class="log-dialog" title="Log" onClose={onClose}>
      <ol ref={list}>
        {playback.log.value.map((line) => (
          <li key={line.id} class={`log-line log-${line.kind}`}>
            <EventMark event={line} />
            <span>
              {line.text} {line.rule && <RuleLink id={line.rule} />}
            </span>
          </li>
        ))}
      </ol>
    </Dialog>
  );
}
