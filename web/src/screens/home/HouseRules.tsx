import { useState } from "preact/hooks";
import { OptionRows } from "../../features/setup/OptionRows";
import { optionsOf } from "../../features/setup/settings";
import { watchBots } from "../../features/trial/watch";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { laterPart } from "../../ui/later";
import { ruleSetName } from "../../ui/rules";
import { Switch } from "../../ui/Setting";
import type { Catalogue } from "../../wire.gen";
import { changeSetup, settingsForm, setup, whyCannotStart } from "./setup";

/** Every option of the chosen rule set, and how the game begins. */
export function HouseRules({ catalogue, onClose }: { catalogue: Catalogue; onClose: () => void }) {
  const claims = optionsOf(setup.value, catalogue).setup === "claim";
  const [isTesting, setTesting] = useState(false);
  const cannotPlay = Boolean(whyCannotStart(setup.value, catalogue));
  return (
    <Dialog
      title={`House rules for ${ruleSetName(catalogue, setup.value)}`}
      class="terms-dialog house-rules"
      onClose={onClose}
      actions={
        <>
          <Button disabled={cannotPlay} onClick={() => setTesting(true)}>
            Test these rules
          </Button>
          <Button disabled={cannotPlay} onClick={() => watchBots(setup.value, catalogue)}>
            Watch a game
          </Button>
          <Button onClick={() => changeSetup({ options: {}, keepOrder: false, placeByHand: false })}>Reset</Button>
          <Button kind="primary" onClick={onClose}>
            Done
          </Button>
        </>
      }
    >
      <OptionRows {...settingsForm(catalogue)} />
      <fieldset class="terms-group">
        <legend class="caption">The start</legend>
        <Switch
          name="Place starting armies by hand"
          summary="Take turns to place them, one at a time. You can have the rest placed for you at any point."
          on={setup.value.placeByHand || claims}
          disabled={claims}
          onChange={(placeByHand) => changeSetup({ placeByHand })}
        />
        <Switch
          name="Play in the order of the seats"
          summary="Otherwise the order of play is drawn at random."
          on={setup.value.keepOrder}
          onChange={(keepOrder) => changeSetup({ keepOrder })}
        />
      </fieldset>
      {isTesting &&
        laterPart("TestRules", {
          catalogue,
          setup: setup.value,
          onClose: () => setTesting(false),
        })}
    </Dialog>
  );
}
