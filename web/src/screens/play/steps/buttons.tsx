import { Button } from "../../../ui/Button";
import { type Turn, useSession } from "../session";
import { useShortcut } from "../strike-plan/keys";
import { endTurn } from "../threats/endTurn";

/** Goes to planning a strike, at `target` if one is given. */
export function LaunchButton({ turn, target }: { turn: Turn; target?: string }) {
  const { aim } = useSession();
  const choose = () => {
    aim.value = { ...aim.value, mode: "launch", to: target };
  };
  useShortcut((key) => (key === "!" && turn.legal.launch ? choose : undefined));
  if (!turn.legal.launch) return null;
  return (
    <Button
      kind="flare"
      icon="missile"
      class="launch-button"
      aria-label="Launch"
      aria-keyshortcuts="!"
      title="Launch weapons (key !)"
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
