import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Link } from "../../router";
import { sideOf } from "../../table/sides";
import { Button } from "../../ui/Button";
import { SeatBadge } from "../../ui/SeatBadge";
import type { Seat } from "../../wire.gen";
import { useSession } from "./session";
import { usePassed } from "./steps/HandOver";

function Drawn({ seat, onOpen }: { seat: Seat; onOpen: () => void }) {
  const { nameOf, playback } = useSession();
  const isPassed = usePassed();
  const screen = useRef<HTMLElement>(null);
  useEffect(() => screen.current?.querySelector("button")?.focus(), [isPassed]);
  const status = playback.scene.value?.view.status;
  return (
    <main ref={screen} class="curtain">
      <SeatBadge seat={seat} size={72} />
      <h1>
        <span role="alert">Pass the device to {nameOf(seat)}</span>
      </h1>
      <p class="muted">
        {status?.salvo && status.waiting === seat && "A salvo is in the air. "}
        Each side sees its own part of the map, so everybody else must look away.
      </p>
      <Button kind="primary" disabled={!isPassed} onClick={onOpen}>
        Show my map
      </Button>
      <Link href="/">Home</Link>
    </main>
  );
}

function ForOneSide({ seat, children }: { seat: Seat; children: ComponentChildren }) {
  const { device } = useSession();
  const [isOpen, setOpen] = useState(false);
  function open() {
    device.take(seat);
    setOpen(true);
  }
  return isOpen ? children : <Drawn seat={seat} onOpen={open} />;
}

/** In fog, rivals who share a device see nothing of the game until the one whose view it is has taken it (V2). */
export function Curtain({ children }: { children: ComponentChildren }) {
  const { connection, rules, playback } = useSession();
  const { eyes, seats = [], resigned = [] } = connection.you.value ?? {};
  const side = eyes ? sideOf(rules, eyes) : [];
  const hasRivals = [...seats, ...resigned].some((seat) => !side.includes(seat));
  if (!eyes || !hasRivals || !playback.scene.value?.view.status.fog) return children;
  return (
    <ForOneSide key={side[0]} seat={eyes}>
      {children}
    </ForOneSide>
  );
}
