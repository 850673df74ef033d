import { unseenSite } from "../../../map/curves";
import type { Flight, Role } from "../../../map/model";
import type { Salvo, View } from "../../../wire.gen";

/** A number of weapons at each of some sites. */
export type Sites = Record<string, number>;

export const total = (sites: Sites) => Object.values(sites).reduce((sum, n) => sum + n, 0);

/** Gives each of the places a role; those that are undefined are passed over. */
export function withRole(role: Role, places: (string | undefined)[] = []): Record<string, Role> {
  return Object.fromEntries(places.flatMap((place) => (place ? [[place, role]] : [])));
}

/** The seat's armies on a territory, crater or not. */
export function armiesOf({ territories }: View, id: string, seat: string): number {
  const { owner, armies = 0, occupants = {} } = territories[id] ?? {};
  return owner === seat ? armies : (new Map(Object.entries(occupants)).get(seat) ?? 0);
}

export function strongestFirst(view: View, seat: string, places: string[]): string[] {
  return places.toSorted((a, b) => armiesOf(view, b, seat) - armiesOf(view, a, seat));
}

/** The interceptors that the app counts for each of some territories. */
export const coverOf = ({ territories }: View, places: string[]): Sites =>
  Object.fromEntries(places.map((id) => [id, territories[id]?.cover ?? 0]));

/** Draws a number of weapons from the sites, in their order. */
export function draw(ready: Sites, wanted: number): Sites {
  const drawn: Sites = {};
  for (const [site, count] of Object.entries(ready)) drawn[site] = Math.min(count, wanted - total(drawn));
  return drawn;
}

/** The sites in the order in which to draw on them: the highest rank first, and then the best stocked. */
export function sortSites(sites: Sites, rank: (site: string) => number): Sites {
  return Object.fromEntries(Object.entries(sites).sort(([a, m], [b, n]) => rank(b) - rank(a) || n - m));
}

/** Takes more or fewer from one site, within what it has ready. */
export function adjust(chosen: Sites, ready: Sites, site: string, change: number): Sites {
  return { ...chosen, [site]: Math.max(0, Math.min(ready[site] ?? 0, (chosen[site] ?? 0) + change)) };
}

const used = (sites: Sites) => Object.entries(sites).filter(([, count]) => count > 0);

/** "peru 2 brazil 1". */
export const sitesInNotation = (sites: Sites) => used(sites).flat().join(" ");

export function flightsFrom(sites: Sites, to: string, kind: Flight["kind"]): Flight[] {
  return used(sites).map(([from, count]) => ({ from, to, count, kind }));
}

/** Where a salvo's weapons come from, with those from sites that fog hides (V4). */
export function originsOf({ sites = {}, weapons = 0 }: Partial<Salvo>): Sites {
  const unseen = weapons - total(sites);
  return unseen > 0 ? { ...sites, [unseenSite]: unseen } : sites;
}

/** A salvo hanging over its target. */
export function salvoMarks(salvo: Salvo) {
  const { target, sites = {} } = salvo;
  return {
    dim: true,
    roles: { ...withRole("involved", Object.keys(sites)), ...withRole("struck", [target]) },
    flights: flightsFrom(originsOf(salvo), target, "incoming"),
    focus: [target, ...Object.keys(sites)],
  };
}
