import type { Change, View } from "../wire.gen";

/** The view after a frame's change. */
export function applyChange(view: View, change: Change): View {
  return {
    status: change.status ?? view.status,
    territories: change.territories ? { ...view.territories, ...change.territories } : view.territories,
    players: view.players.map((player) => change.players?.find(({ seat }) => seat === player.seat) ?? player),
  };
}

/** Names the turn that a view is in. */
export const turnOf = (view?: View) => `${view?.status.round} ${view?.status.mover}`;
