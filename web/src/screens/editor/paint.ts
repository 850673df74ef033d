import type { PositionDraft, Seat, Territory } from "../../wire.gen";

/** The changes that the editor makes to a draft. Whether the result is possible is for the rules to say. */

type Changes = Partial<PositionDraft>;

export type Tool = "select" | "owner" | "armies" | "weapons" | "crater" | "wasteland" | "card" | "capital";

export interface Brush {
  tool: Tool;
  seat: Seat;
}

export const wild = "wild";

export const isWasteland = ({ ground }: Territory) => ground === "open" || ground === "sealed";

export function withTerritory(draft: PositionDraft, id: string, change: (old: Territory) => Territory): Changes {
  const old = draft.territories[id];
  return old ? { territories: { ...draft.territories, [id]: change(old) } } : {};
}

/** A territory with other ground. What can stand on both stays. */
export function onGround(
  old: Territory,
  ground: Territory["ground"],
  { seat, turn }: { seat: Seat; turn: Seat },
): Territory {
  const { owner, weapons, capital } = old;
  if (ground === "crater") return { armies: 0, ground, capital };
  if (ground) return { owner, armies: 0, weapons, ground, opensAt: ground === "sealed" ? turn : undefined, capital };
  return { owner: owner ?? seat, armies: old.ground ? 1 : old.armies, weapons, capital };
}

/** How many armies or weapons the brush finds in a territory or an ocean. In a crater and at sea they are its colour's. */
export function countAt(draft: PositionDraft, id: string, { tool, seat }: Brush): number {
  const land = draft.territories[id];
  if (!land) return draft.seas?.[id]?.[seat] ?? 0;
  if (tool === "weapons") return land.weapons ?? 0;
  return land.ground === "crater" ? (land.occupants?.[seat] ?? 0) : land.armies;
}

export function withCount(draft: PositionDraft, id: string, { tool, seat }: Brush, count: number): Changes {
  const n = count > 0 ? count : undefined;
  if (!draft.territories[id]) return { seas: { ...draft.seas, [id]: { ...draft.seas?.[id], [seat]: n } } };
  return withTerritory(draft, id, (old) => {
    if (old.ground === "crater")
      return tool === "weapons" ? old : { ...old, occupants: { ...old.occupants, [seat]: n } };
    if (tool === "weapons") return { ...old, weapons: n };
    return old.ground ? old : { ...old, armies: n ?? 1 };
  });
}

/** Where a card can lie. One that is in none of them is somewhere in the draw pile. */
export type Pile = Seat | "deck" | "traded";

export const cardsIn = (draft: PositionDraft, pile: Pile): string[] =>
  (pile === "deck" || pile === "traded" ? draft[pile] : draft.hands?.[pile]) ?? [];

export const withCards = (draft: PositionDraft, pile: Pile, cards: string[]): Changes =>
  pile === "deck" || pile === "traded" ? { [pile]: cards } : { hands: { ...draft.hands, [pile]: cards } };

const pilesOf = ({ players }: PositionDraft): Pile[] => [...players, "deck", "traded"];

export const pileOf = (draft: PositionDraft, card: string) =>
  pilesOf(draft).find((pile) => cardsIn(draft, pile).includes(card));

/** Puts a card on a pile, or back among the unnamed. A territory's leaves the pile that had it. */
export function moveCard(draft: PositionDraft, card: string, to?: Pile): Changes {
  const from = card === wild ? undefined : pileOf(draft, card);
  const others = (pile: Pile) => cardsIn(draft, pile).filter((each) => each !== card);
  const without = { ...draft, ...(from && withCards(draft, from, others(from))) };
  return { ...without, ...(to && withCards(without, to, [...cardsIn(without, to), card])) };
}

export function withOwner(draft: PositionDraft, ids: string[], owner: Seat): Changes {
  const painted = Object.entries(draft.territories).map(([id, old]): [string, Territory] => [
    id,
    ids.includes(id) && old.ground !== "crater" ? { ...old, owner } : old,
  ]);
  return { territories: Object.fromEntries(painted) };
}

/** One touch of a brush. `back` is its opposite, where it has one. */
export function dab(draft: PositionDraft, id: string, brush: Brush, back: boolean): Changes {
  const { tool, seat } = brush;
  const isSea = !draft.territories[id];
  if (tool === "weapons" || (tool === "armies" && !isSea))
    return withCount(draft, id, brush, countAt(draft, id, brush) + (back ? -1 : 1));
  if (isSea || tool === "select") return {};
  if (tool === "card") {
    return moveCard(draft, id, back || seat === "neutral" || pileOf(draft, id) === seat ? undefined : seat);
  }
  return withTerritory(draft, id, (old) => {
    const who = { seat, turn: draft.turn };
    if (tool === "capital") return { ...old, capital: !(back || old.capital) || undefined };
    if (tool === "crater") return onGround(old, back || old.ground === "crater" ? undefined : "crater", who);
    if (tool === "wasteland") return onGround(old, back || isWasteland(old) ? undefined : "open", who);
    return old.ground === "crater" ? old : { ...old, owner: seat };
  });
}

const noPieces = { seas: {}, hands: {}, deck: [], traded: [] };

/** Clears the board, and gives each territory one army of a colour. */
export const filled = (ids: string[], owner: Seat): Pick<PositionDraft, "territories"> => ({
  ...noPieces,
  territories: Object.fromEntries(ids.map((id) => [id, { owner, armies: 1 }])),
});

/** Clears the board, and shares it out at random, with a few armies on each territory. */
export function scattered(ids: string[], players: Seat[]): Pick<PositionDraft, "territories"> {
  const shuffled = ids.map((id) => ({ id, rank: Math.random() })).sort((a, b) => a.rank - b.rank);
  const lands = shuffled.map(({ id }, i) => [
    id,
    { owner: players[i % players.length], armies: 1 + Math.floor(Math.random() * 3) },
  ]);
  return { ...noPieces, territories: Object.fromEntries(lands) };
}

function without<T>(bySeat: Partial<Record<Seat, T>> | undefined, seat: Seat): Partial<Record<Seat, T>> {
  return Object.fromEntries(Object.entries(bySeat ?? {}).filter(([each]) => each !== seat));
}

const ownedBy = ({ territories }: PositionDraft, seat: Seat) =>
  Object.keys(territories).filter((id) => territories[id]?.owner === seat);

/** A player who joins takes over whatever was neutral. */
export const withPlayer = (draft: PositionDraft, seat: Seat): Changes => ({
  ...withOwner(draft, ownedBy(draft, "neutral"), seat),
  players: [...draft.players, seat],
});

/** The land of a player who leaves goes to the last of the others. All else that names him goes with him. */
export function withoutPlayer(draft: PositionDraft, seat: Seat): Changes {
  const players = draft.players.filter((each) => each !== seat);
  const heir = players.at(-1) ?? seat;
  const passed = (who?: Seat) => (who === seat ? heir : who);
  const lands = Object.entries(draft.territories).map(([id, old]) => [
    id,
    {
      ...old,
      owner: passed(old.owner),
      opensAt: passed(old.opensAt),
      occupants: old.occupants && without(old.occupants, seat),
    },
  ]);
  return {
    players,
    territories: Object.fromEntries(lands),
    teams: draft.teams?.map((team) => team.filter((each) => each !== seat)).filter(({ length }) => length > 1),
    seas: Object.fromEntries(Object.entries(draft.seas ?? {}).map(([ocean, fleets]) => [ocean, without(fleets, seat)])),
    hands: without(draft.hands, seat),
    missions: without(draft.missions, seat),
    goals: draft.goals?.filter((goal) => !goal.split(" ").includes(seat)),
    lead: passed(draft.lead),
    turn: passed(draft.turn),
  };
}
