import { OptionRows } from "../../features/setup/OptionRows";
import { optionsOf } from "../../features/setup/settings";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { ruleSetName } from "../../ui/rules";
import { Switch } from "../../ui/Setting";
import type { Catalogue } from "../../wire.gen";
import { changeSetup, settingsForm, setup } from "./setup";

/** Every option of the chosen rule set, and how the game begins. */
export function HouseRules({ catalogue, onClose }: { catalogue: Catalogue; onClose: () => void }) {
  const claims = optionsOf(setup.value, catalogue).setup === "claim";
  return (
    <Dialog
      title={`House rules for ${ruleSetName(catalogue, setup.value)}`}
      class="terms-dialog"
      onClose={onClose}
      actions={
        <>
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
    </Dialog>
  );
}
