import text from "../../../internal/atlas/world.svg";
import { geographyOf } from "../map/geography";
import { readDrawing } from "./drawing";

export const world = geographyOf(readDrawing(text, { x: 0, y: 32, width: 1600, height: 827 }));
