import type { Catalogue, Rules, Sitter } from "../../wire.gen";
import type { LoadedMap } from "../map-library/load";

/** A game to be reviewed: a table's, or a file's. */
export interface ReviewedGame {
  catalogue: Catalogue;
  map: LoadedMap;
  rules: Rules;
  seats: Sitter[];
  source: { tableKey: string; record?: undefined } | { tableKey?: undefined; record: string };
}
