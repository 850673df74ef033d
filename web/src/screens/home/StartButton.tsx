import { watchBots } from "../../features/trial/watch";
import { startTable } from "../../table/start";
import type { Attempt } from "../../ui/attempt";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import type { Catalogue } from "../../wire.gen";
import { ownSeat, setup, tableFor, whyCannotStart } from "./setup";

/** Starts the set-up's game. One that has only bots is watched. */
export function StartButton({ catalogue, attempt: { run, busy } }: { catalogue: Catalogue; attempt: Attempt }) {
  const chosen = setup.value;
  const plays = ownSeat(chosen);
  const start = () => (plays ? run(() => startTable(tableFor(chosen, catalogue))) : watchBots(chosen, catalogue));
  return (
    <Button kind="primary" disabled={busy || !!whyCannotStart(chosen, catalogue)} onClick={start}>
      {plays ? "Play now" : "Watch"} <Icon name="arrow" size={22} />
    </Button>
  );
}
