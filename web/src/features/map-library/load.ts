import { backend } from "../../backend";
import { type Geography, geographyOf } from "../../map/geography";
import type { Board, Catalogue, MapInfo, WholeMap } from "../../wire.gen";
import { world } from "./world";

/** A game's map, ready to be drawn. */
export interface LoadedMap {
  info: MapInfo;
  board: Board;
  geography: Geography;
}

export const prepared = ({ info, board, drawing }: WholeMap): LoadedMap => ({
  info,
  board,
  geography: geographyOf(drawing),
});

const builtIn = new Map<string, LoadedMap>();

/** Fetches a built-in map once in a page's life. Any other comes from its game. */
export async function loadMap(
  info: MapInfo,
  catalogue: Catalogue,
  fromGame: () => Promise<WholeMap> | WholeMap | undefined,
): Promise<LoadedMap> {
  if (info.builtIn && info.id === "world") return { info: catalogue.world, board: catalogue.board, geography: world };
  const own = info.builtIn ? undefined : await fromGame();
  if (own) return prepared(own);
  const loaded = builtIn.get(info.id) ?? prepared(await backend.map(info.id));
  builtIn.set(info.id, loaded);
  return loaded;
}
