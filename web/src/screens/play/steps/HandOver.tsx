import { useEffect, useState } from "preact/hooks";
import { Button } from "../../../ui/Button";
import { SeatBadge } from "../../../ui/SeatBadge";
import { type Turn, useSession } from "../session";
import { Actions, Bar, Prompt } from "./Bar";

/** Longer than a double click, so that the previous player cannot reveal the next one's cards by accident. */
const passingMs = 600;

/** Whether there has been time to pass the device. */
export function usePassed(): boolean {
  const [isPassed, setPassed] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setPassed(true), passingMs);
    return () => clearTimeout(timer);
  }, []);
  return isPassed;
}

/** With several people on one device, cards stay hidden until the mover says that he has it. */
export function HandOver({ turn: { legal } }: { turn: Turn }) {
  const { nameOf, device, turnKey } = useSession();
  const isPassed = usePassed();
  return (
    <Bar name="hand-over">
      <Prompt lead={<SeatBadge seat={legal.seat} size={38} />} title={`Pass the device to ${nameOf(legal.seat)}`}>
        Cards stay hidden until then.
      </Prompt>
      <Actions>
        <Button kind="primary" disabled={!isPassed} onClick={() => device.take(legal.seat)}>
          {device.lastTurn === turnKey.value ? "Go on" : "Begin turn"}
        </Button>
      </Actions>
    </Bar>
  );
}
