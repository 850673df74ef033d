import { tablePath } from "../game/start";
import { api } from "../net/api";
import { navigate } from "../router";
import { Interlude } from "../ui/Interlude";
import { Loaded } from "../ui/Loaded";

/** Where an alert or a channel's message leads: on to its game, for a device that plays in it. */
export function ByRef({ gameRef }: { gameRef: string }) {
  const open = async () => navigate(tablePath((await api.findGame(gameRef)).key), { replace: true });
  return <Loaded load={open}>{() => <Interlude />}</Loaded>;
}
