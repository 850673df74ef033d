import { createContext } from "preact";
import { useContext } from "preact/hooks";

/** Where things are drawn, in map units. What borders what is the server's business. */

export interface Point {
  x: number;
  y: number;
}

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
}

export interface Lane {
  ends: [string, string];
  path: string;
  /** One of the two lanes of T1. */
  extra: boolean;
  /** It runs off one edge of the map and in at the other. */
  wraps: boolean;
}

export interface Bounds extends Point {
  width: number;
  height: number;
}

export interface Drawing {
  /** The part that is shown. */
  bounds: Bounds;
  territories: Territory[];
  continents: Continent[];
  oceans: Place[];
  lanes: Lane[];
  /** The path data of the land borders between continents. */
  frontiers: string;
}

/** A drawing whose places can be looked up. */
export interface Geography extends Drawing {
  /** A territory, ocean or continent by its id. One that the drawing lacks sits mid-map under its id. */
  placeOf: (id: string) => Place;
  placeName: (id: string) => string;
  isOcean: (id: string) => boolean;
}

export const centreOf = ({ x, y, width, height }: Bounds): Point => ({ x: x + width / 2, y: y + height / 2 });

export const viewBoxOf = ({ x, y, width, height }: Bounds) => `${x} ${y} ${width} ${height}`;

export function geographyOf(drawing: Drawing): Geography {
  const { bounds, territories, continents, oceans } = drawing;
  const places = new Map([...continents, ...oceans, ...territories].map((place) => [place.id, place]));
  const placeOf = (id: string) => places.get(id) ?? { id, name: id, ...centreOf(bounds) };
  return {
    ...drawing,
    placeOf,
    placeName: (id) => placeOf(id).name,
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
