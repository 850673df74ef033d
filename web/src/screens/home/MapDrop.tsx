import { AboutMap, useUpload, whichFiles } from "../../features/map-library/AddedMap";
import { savedGameIn } from "../../features/map-library/added";
import { useDrop } from "../../features/map-library/useDrop";
import { Problem, useAttempt } from "../../ui/attempt";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import type { Catalogue } from "../../wire.gen";
import { openSavedGame } from "../replay/OpenFile";
import { StartButton } from "./StartButton";
import { changeSetup, setup, whyCannotStart } from "./setup";

/** Takes a map's files that are dropped anywhere on the home page, and makes that the set-up's map. A saved game is replayed. */
export function MapDrop({ catalogue }: { catalogue: Catalogue }) {
  const { add, added, dismiss, progress } = useUpload((map) => changeSetup({ map }));
  const opening = useAttempt();
  const hovering = useDrop((dropped) =>
    opening.run(async () => {
      const files = await dropped;
      const game = await savedGameIn(files);
      if (game) await openSavedGame(game, catalogue.limits);
      else add(files);
    }),
  );
  const attempt = useAttempt();
  const canPlay = !whyCannotStart(setup.value, catalogue);
  const actions = (
    <>
      <Button kind={canPlay ? "outline" : "primary"} onClick={dismiss}>
        Set up a game
      </Button>
      {canPlay && <StartButton {...{ catalogue, attempt }} />}
    </>
  );
  return (
    <>
      {hovering && (
        <div class="map-drop">
          <Icon name="globe" size={56} />
          <b>Drop a map here</b>
          <p class="muted">{whichFiles} A saved game opens as a replay, and a position to be played.</p>
        </div>
      )}
      {progress}
      {opening.refusal && (
        <Dialog title="That file cannot be opened" onClose={opening.dismiss}>
          <Problem refusal={opening.refusal} />
        </Dialog>
      )}
      {added && <AboutMap {...added} actions={actions} refusal={attempt.refusal} onClose={dismiss} />}
    </>
  );
}
