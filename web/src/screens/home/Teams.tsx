import { TeamRows } from "../../features/setup/TeamRows";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import type { Catalogue } from "../../wire.gen";
import { seatName, settingsForm, setup } from "./setup";

export function Teams({ catalogue, onClose }: { catalogue: Catalogue; onClose: () => void }) {
  return (
    <Dialog
      title="Teams"
      onClose={onClose}
      actions={
        <Button kind="primary" onClick={onClose}>
          Done
        </Button>
      }
    >
      <TeamRows {...settingsForm(catalogue)} nameOf={(seat) => seatName(setup.value, seat, catalogue)} />
    </Dialog>
  );
}
