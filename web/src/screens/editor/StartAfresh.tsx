import { Problem, useAttempt } from "../../ui/attempt";
import { Button } from "../../ui/Button";
import { MessageScreen } from "../../ui/MessageScreen";
import type { ApiError, Catalogue } from "../../wire.gen";
import { newWork } from "./start";
import { replaceWork } from "./work";

/** The way on when a draft cannot be shown, as when its map has been deleted. */
export function StartAfresh({ catalogue, refusal }: { catalogue: Catalogue; refusal: ApiError }) {
  const { run } = useAttempt();
  return (
    <MessageScreen title="Your position cannot be shown">
      <Problem refusal={refusal} />
      <Button kind="primary" onClick={() => location.reload()}>
        Try again
      </Button>
      <Button onClick={() => run(async () => replaceWork(await newWork(catalogue, catalogue.world.id)))}>
        Start a new one
      </Button>
    </MessageScreen>
  );
}
