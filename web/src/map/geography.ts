import drawing from "../../../internal/atlas/world.svg";

/** Where things are drawn, in map units, read once from world.svg. What borders what is the server's business. */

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

/** The part of the drawing that is shown. */
export const bounds = { x: 0, y: 32, width: 1600, height: 827 };

const svg = new DOMParser().parseFromString(drawing, "image/svg+xml");

function read<T>(group: string, make: (attribute: (name: string) => string) => T): T[] {
  return [...svg.querySelectorAll(`#${group} > *`)].map((node) => make((name) => node.getAttribute(name) ?? ""));
}

export const territories: Territory[] = read("territories", (get) => ({
  id: get("id"),
  name: get("data-name"),
  x: Number(get("data-x")),
  y: Number(get("data-y")),
  outline: get("d"),
  label: {
    x: Number(get("data-label-x")),
    y: Number(get("data-label-y")),
    lines: (get("data-label-lines") || get("data-name")).split("|"),
  },
}));

export const continents: Continent[] = read("continents", (get) => ({
  id: get("data-continent"),
  name: get("data-name"),
  x: Number(get("data-label-x")),
  y: Number(get("data-label-y")),
  outline: get("d"),
}));

export const oceans: Place[] = read("oceans", (get) => ({
  id: get("data-ocean"),
  name: get("data-ocean").replace(/^./, (initial) => initial.toUpperCase()),
  x: Number(get("data-x")),
  y: Number(get("data-y")),
}));

export const lanes: Lane[] = read("lanes", (get) => ({
  ends: [get("data-a"), get("data-b")],
  path: get("d"),
  extra: get("data-optional") !== "",
  wraps: get("data-wrap") !== "",
}));

export const frontiers = read("frontiers", (get) => get("d")).join("");

const places = new Map([...territories, ...oceans, ...continents].map((place) => [place.id, place]));

/** A territory, ocean or continent by its id. One that the drawing lacks sits mid-map under its id. */
export function placeOf(id: string): Place {
  return places.get(id) ?? { id, name: id, x: bounds.width / 2, y: bounds.height / 2 };
}

export const placeName = (id: string) => placeOf(id).name;

export const isOcean = (id: string) => oceans.some((ocean) => ocean.id === id);
