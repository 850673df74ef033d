import { Button } from "../../../ui/Button";
import { type Turn, useSession } from "../session";
import { endTurn } from "../threats/endTurn";

/** Goes to aiming a salvo, at `target` if one is given. */
export function LaunchButton({ turn, target }: { turn: Turn; target?: string }) {
  const { aim } = useSession();
  if (!turn.legal.launch) return null;
  const choose = () => {
    aim.value = { ...aim.value, mode: "launch", to: target };
  };
  return (
    <Button
      kind="flare"
      icon="missile"
      class="launch-button"
      aria-label="Launch"
      title="Launch weapons"
      onClick={choose}
    >
      <span>Launch</span>
    </Button>
  );
}

export function EndTurnButton({ turn, primary }: { turn: Turn; primary?: boolean }) {
  const session = useSession();
  return (
    <Button kind={primary ? "primary" : "outline"} onClick={() => endTurn(session, turn, "end")}>
      End turn
    </Button>
  );
}
