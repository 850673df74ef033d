import { backend } from "../../backend";
import { type LoadedMap, loadMap, prepared } from "../../features/map-library/load";
import { seatingOf } from "../../features/setup/settings";
import type { Catalogue, PositionDraft, PositionReport, Seat } from "../../wire.gen";
import { filledSeats, setup } from "../home/setup";
import { scattered } from "./paint";
import type { Work } from "./work";

/** All of these throw a Refusal. */

const listedMap = async (id: string, catalogue: Catalogue) =>
  id === catalogue.world.id ? loadMap(catalogue.world, catalogue, () => undefined) : prepared(await backend.map(id));

export const mapOfFile = ({ map, ownMap }: PositionReport, catalogue: Catalogue) =>
  loadMap(map, catalogue, () => ownMap);

export async function mapOfWork({ draft, mapFile }: Work, catalogue: Catalogue): Promise<LoadedMap> {
  if (mapFile) return mapOfFile(await backend.position(mapFile), catalogue);
  return listedMap(draft.map ?? catalogue.world.id, catalogue);
}

/** The same rules, players and story, without what names the old map's places. */
export async function onAnotherMap(draft: PositionDraft, map: string, catalogue: Catalogue): Promise<Work> {
  const ids = (await listedMap(map, catalogue)).board.territories.map(({ id }) => id);
  return { draft: { ...draft, ...scattered(ids, draft.players), map, goals: [], missions: {} } };
}

/** A first draft, with the home page's rules and seats. */
export function newWork(catalogue: Catalogue, map = setup.peek().map?.id ?? catalogue.world.id): Promise<Work> {
  const seated = filledSeats(setup.peek()).map(({ seat }) => seat);
  const players: Seat[] = seatingOf(seated.length, catalogue) ? seated : ["red", "blue"];
  const { set: rules, options } = setup.peek();
  return onAnotherMap({ rules, options, players, turn: players[0] ?? "red", territories: {} }, map, catalogue);
}
