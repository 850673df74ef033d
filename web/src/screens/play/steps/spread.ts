/** Starting armies not yet sent, by territory. */
export type Spread = Record<string, number>;

export const totalOf = (spread: Spread) => Object.values(spread).reduce((sum, armies) => sum + armies, 0);

/** The spread with so many armies at a place. Those that the reserve lacks come from the largest of the other stacks. */
export function withArmies(spread: Spread, reserve: number, place: string, wanted: number): Spread {
  const changed = { ...spread, [place]: Math.max(0, Math.min(wanted, reserve)) };
  const at = (id: string) => changed[id] ?? 0;
  const others = Object.keys(spread).filter((id) => id !== place);
  for (let excess = totalOf(changed) - reserve; excess > 0; excess--) {
    const largest = others.reduce((best, id) => (at(id) > at(best) ? id : best));
    changed[largest] = at(largest) - 1;
  }
  return Object.fromEntries(Object.entries(changed).filter(([, armies]) => armies > 0));
}
