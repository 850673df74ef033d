import { backend } from "../../backend";
import { navigate } from "../../router";
import { tablePath } from "../../table/start";
import { Loaded } from "../../ui/Loaded";
import { MessageScreen } from "../../ui/MessageScreen";

/** The page that alerts and webhooks link to. It redirects to the game, if this device plays in it. */
export function ByRef({ gameRef }: { gameRef: string }) {
  const { alerts } = backend;
  if (!alerts) return <MessageScreen title="There is no such page" />;
  const open = async () => navigate(tablePath((await alerts.findGame(gameRef)).key), { replace: true });
  return <Loaded load={open}>{() => <MessageScreen />}</Loaded>;
}
