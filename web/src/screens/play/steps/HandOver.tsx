import { useEffect, useState } from "preact/hooks";
import { Button } from "../../../ui/Button";
import { SeatBadge } from "../../../ui/SeatBadge";
import type { Seat } from "../../../wire.gen";
import { useSession } from "../session";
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

/** With several people on one device, cards stay hidden until the one whom it is for says that he has it. */
export function HandOver({ seat }: { seat: Seat }) {
  const { nameOf, device } = useSession();
  const isPassed = usePassed();
  const holder = device.holder.value;
  const badge = <SeatBadge seat={holder ?? seat} size={38} />;
  if (holder) {
    return (
      <Bar name="out-of-turn">
        <Prompt lead={badge} title={`${nameOf(holder)} has the device`}>
          It is {nameOf(seat)}’s move.
        </Prompt>
        <Actions>
          <Button kind="primary" disabled={!isPassed} onClick={() => device.pass(seat)}>
            Pass it back
          </Button>
        </Actions>
      </Bar>
    );
  }
  const action = seat !== device.asked.value ? `I am ${nameOf(seat)}` : device.hasHadIt(seat) ? "Go on" : "Begin turn";
  return (
    <Bar name="hand-over">
      <Prompt lead={badge} title={`Pass the device to ${nameOf(seat)}`}>
        Cards stay hidden until then.
      </Prompt>
      <Actions>
        <Button kind="primary" disabled={!isPassed} onClick={() => device.take(seat)}>
          {action}
        </Button>
      </Actions>
    </Bar>
  );
}
