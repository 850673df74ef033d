import { teamOf } from "../table/sides";
import type { Board, Rules, Seat, Territory, View } from "../wire.gen";
import type { Land, Position } from "./model";

function landOf(territory: Territory, rules: Rules, viewer?: Seat): Land {
  const { owner, armies, weapons, ground, opensAt, occupants = {}, capital, hidden } = territory;
  if (ground === "crater")
    return { crater: Object.entries(occupants).map(([seat, count]) => ({ seat, count })), hidden };
  const letter = teamOf(rules, owner);
  return {
    ...{ owner, armies, weapons, capital, hidden },
    wasteland: ground && { sealed: ground === "sealed", sealedBy: opensAt },
    team: letter ? { letter, own: letter === teamOf(rules, viewer) } : undefined,
  };
}

/** A game's view as the map draws it, with the team of `viewer` standing out. */
export function positionOf(
  { territories, players, status }: View,
  rules: Rules,
  board: Board,
  viewer?: Seat,
): Position {
  const fleets = (ocean: string) =>
    players.flatMap(({ seat, sea }) => (sea?.[ocean] ? [{ seat, count: sea[ocean] }] : []));
  const holder = (continent: string) => players.find(({ income }) => income.continents?.[continent])?.seat;
  return {
    lands: Object.fromEntries(
      Object.entries(territories).map(([id, territory]) => [id, landOf(territory, rules, viewer)]),
    ),
    seas:
      rules.options.submarines === "on"
        ? Object.fromEntries(board.oceans.map(({ id }) => [id, fleets(id)]))
        : undefined,
    continents: Object.fromEntries(board.continents.map(({ id, bonus }) => [id, { bonus, holder: holder(id) }])),
    fog: status.fog,
    extraLanes: rules.options.lanes === "on",
  };
}
