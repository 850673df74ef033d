import drawing from "../../../../internal/maps/atlas/drawings/world.json";
import { geographyOf } from "../../map/geography";

/** The world is bundled, for the poster. A game's map comes from the server. */
export const world = geographyOf(drawing);
