import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Box, Drawing, Point } from "../wire.gen";
import { type Crowding, crowdingOf } from "./crowding";

/** Where things are drawn, in map units. What borders what is the server's business. */

export type { Point };
export type Bounds = Box;

/** A territory or an ocean; its point is where its badge sits. */
export interface Place extends Point {
  id: string;
  name: string;
}

export interface Territory extends Place {
  outline: string;
  label: Point & { lines: string[] };
}

export interface Continent extends Place {
  outline: string;
  lines: string[];
  leader?: string;
}

/** A drawing whose places can be looked up. */
export interface Geography extends Omit<Drawing, "box" | "territories" | "continents" | "oceans"> {
  /** The part that is shown. */
  bounds: Bounds;
  territories: Territory[];
  continents: Continent[];
  oceans: Place[];
  /** A territory or an ocean by its id. One that the drawing lacks sits mid-map under its id. */
  placeOf: (id: string) => Place;
  placeName: (id: string) => string;
  /** A continent may have a territory's id. */
  continentName: (id: string) => string;
  isOcean: (id: string) => boolean;
  crowding: Crowding;
}

export const centreOf = ({ x, y, width, height }: Bounds): Point => ({ x: x + width / 2, y: y + height / 2 });

export const viewBoxOf = ({ x, y, width, height }: Bounds) => `${x} ${y} ${width} ${height}`;

export function geographyOf({ box: bounds, ...drawing }: Drawing): Geography {
  const territories = drawing.territories.map(({ badge, label, ...rest }) => ({
    ...rest,
    ...badge,
    label: { ...label.at, lines: label.lines },
  }));
  const continents = drawing.continents.map(({ label, ...rest }) => ({ ...rest, ...label.at, lines: label.lines }));
  const oceans = drawing.oceans.map(({ at, ...rest }) => ({ ...rest, ...at }));
  const places = new Map([...oceans, ...territories].map((place) => [place.id, place]));
  const placeOf = (id: string) => places.get(id) ?? { id, name: id, ...centreOf(bounds) };
  return {
    ...drawing,
    ...{ bounds, territories, continents, oceans, placeOf },
    crowding: crowdingOf(territories),
    placeName: (id) => placeOf(id).name,
    continentName: (id) => continents.find((continent) => continent.id === id)?.name ?? id,
    isOcean: (id) => oceans.some((ocean) => ocean.id === id),
  };
}

/** A screen hands its game's geography to everything in it that draws or names a place. */
export const GeographyContext = createContext<Geography | undefined>(undefined);

export function useGeography(): Geography {
  const geography = useContext(GeographyContext);
  if (!geography) throw new Error("useGeography needs a GeographyContext");
  return geography;
}
