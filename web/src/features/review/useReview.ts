import { useEffect, useMemo, useState } from "preact/hooks";
import { backend, refusalOf } from "../../backend";
import type { ApiError, Seat } from "../../wire.gen";
import type { ReviewedGame } from "./game";
import { keep, nameOfText, progressOf } from "./kept";
import { isComplete, withPart } from "./progress";

/** Works on a seat's review, a turn at a time, until it is whole, stopped or refused. It goes on from what was kept. */
export function useReview({ tableKey, record }: ReviewedGame["source"], seat: Seat) {
  const id = useMemo(() => `${tableKey ?? nameOfText(record)} ${seat}`, [tableKey, record, seat]);
  const [{ isRunning, refusal }, setState] = useState<{ isRunning: boolean; refusal?: ApiError }>({ isRunning: true });
  useEffect(() => {
    let goesOn = isRunning;
    async function work() {
      for (let progress = progressOf(id); goesOn && !isComplete(progress); progress = progressOf(id)) {
        keep(id, withPart(progress, await backend.analyse({ record, seat, part: progress.done }, tableKey)));
      }
    }
    work().catch((thrown) => goesOn && setState({ isRunning: false, refusal: refusalOf(thrown) }));
    return () => {
      goesOn = false;
    };
  }, [id, isRunning]);
  return { progress: progressOf(id), isRunning, refusal, toggle: () => setState({ isRunning: !isRunning }) };
}
