import type { Board, Rules, Territory, View } from "../wire.gen";
import type { Land, Position } from "./model";

function landOf({ owner, armies, weapons, ground, opensAt, occupants = {} }: Territory): Land {
  if (ground === "crater") return { crater: Object.entries(occupants).map(([seat, count]) => ({ seat, count })) };
  return { owner, armies, weapons, wasteland: ground && { sealedBy: opensAt } };
}

/** A game's view as the map draws it. */
export function positionOf({ territories, players }: View, rules: Rules, board: Board): Position {
  const fleets = (ocean: string) =>
    players.flatMap(({ seat, sea }) => (sea?.[ocean] ? [{ seat, count: sea[ocean] }] : []));
  const holder = (continent: string) => players.find(({ income }) => income.continents?.[continent])?.seat;
  return {
    lands: Object.fromEntries(Object.entries(territories).map(([id, territory]) => [id, landOf(territory)])),
    seas:
      rules.options.submarines === "on"
        ? Object.fromEntries(board.oceans.map(({ id }) => [id, fleets(id)]))
        : undefined,
    continents: Object.fromEntries(board.continents.map(({ id, bonus }) => [id, { bonus, holder: holder(id) }])),
    extraLanes: rules.options.lanes === "on",
  };
}
