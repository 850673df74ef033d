import { TeamRows } from "../setups/TeamRows";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import type { Catalogue } from "../wire.gen";
import { seatName, setup, termsForm } from "./setup";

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
      <TeamRows {...termsForm(catalogue)} nameOf={(seat) => seatName(setup.value, seat)} />
    </Dialog>
  );
}
