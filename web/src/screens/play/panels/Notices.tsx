import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { stillHolds } from "../../../backend";
import { RuleLink } from "../../../features/rulebook/RuleLink";
import { Button, IconButton } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Icon } from "../../../ui/Icon";
import { isolateNames } from "../../../ui/seats";
import { useSession } from "../session";
import { EventMark } from "./Log";

const readingMs = 5000;

/** A signal's value, which is cleared once there has been time to read it. */
function useBriefly<T>(source: Signal<T | undefined>): T | undefined {
  const { value } = source;
  useEffect(() => {
    const timer = setTimeout(() => {
      source.value = undefined;
    }, readingMs);
    return () => clearTimeout(timer);
  }, [source, value]);
  return value;
}

export function Notice({ urgent, children }: { urgent?: boolean; children: ComponentChildren }) {
  return (
    <div class="notice panel" role={urgent ? "alert" : "status"}>
      {urgent && <Icon name="warning" />}
      {children}
    </div>
  );
}

/**
 * A sentence may already end with its rule's id, which is then shown once, as a link.
 * News shows none: only a refusal or a warning leaves the player asking why.
 */
function Sentence({ text, rule, isNews }: { text: string; rule?: string; isNews?: boolean }) {
  const seats = useSession().connection.table.value?.seats;
  return (
    <p>
      {isolateNames(text.replace(` (${rule})`, ""), seats)} {rule && !isNews && <RuleLink id={rule} />}
    </p>
  );
}

/** For one who followed an invitation, and has no seat. */
function NoSeatNotice() {
  const [dismissed, setDismissed] = useState(false);
  if (dismissed) return null;
  return (
    <Notice>
      <p>
        <b>You are watching:</b> this device has no seat in this game. If you have one on another, enter your code under
        Games and record. If that is lost too, ask the host for a link.
      </p>
      <IconButton icon="close" label="Go on watching" onClick={() => setDismissed(true)} />
    </Notice>
  );
}

/** What needs saying over the map: trouble first, then the game's big moments. */
export function Notices() {
  const session = useSession();
  const { connection, playback, seats } = session;
  const refusal = useBriefly(session.refusal);
  const headline = useBriefly(playback.overlay.headline);
  const table = connection.table.value;
  const you = connection.you.value;
  const playing = table?.phase === "playing" && seats.length > 0;
  const reconnecting = connection.state.value === "reconnecting";
  return (
    <>
      {reconnecting && <Notice urgent>Connection lost. Reconnecting… Every move is saved.</Notice>}
      {you?.key && !you.host && seats.length === 0 && !you.resigned?.length && !you.taken && <NoSeatNotice />}
      {you?.taken && (
        <Notice urgent>
          <p>A link has given your seat to another device.</p>
          <Button small onClick={() => session.ask({ reclaim: true })}>
            Take it back
          </Button>
        </Notice>
      )}
      {table?.trouble && <Notice urgent>{table.trouble}</Notice>}
      {refusal && stillHolds(refusal) && !reconnecting && (
        <Notice urgent>
          <Sentence text={refusal.message} rule={refusal.rule} />
        </Notice>
      )}
      {playing && seats.some((seat) => session.sitter(seat)?.away) && (
        <Notice>
          <p>A bot is keeping your seat.</p>
          <Button small onClick={() => session.ask({ back: true })}>
            Take it back
          </Button>
        </Notice>
      )}
      {headline && !refusal && !playback.scene.value?.legal?.intercept && (
        <div key={headline.text} class="notice panel notice-headline" aria-live="off">
          <EventMark event={headline} size={20} />
          <Sentence {...headline} isNews />
        </div>
      )}
    </>
  );
}

/** Asks before a move that would break a pact, or is probably a slip. */
export function PendingWarnings() {
  const pending = useSession().pending.value;
  if (!pending) return null;
  const betrayal = pending.warnings.some(({ kind }) => kind === "pact");
  const refrain = () => pending.settle(false);
  return (
    <Dialog
      title={betrayal ? "Break your word?" : "Are you sure?"}
      onClose={refrain}
      actions={
        <>
          <Button onClick={() => pending.settle(true)}>{betrayal ? "Break the pact" : "Do it anyway"}</Button>
          <Button kind="primary" onClick={refrain}>
            Go back
          </Button>
        </>
      }
    >
      {pending.warnings.map((warning) => (
        <Sentence key={warning.text} {...warning} />
      ))}
    </Dialog>
  );
}
