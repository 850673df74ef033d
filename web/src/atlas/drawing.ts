import type { Bounds, Drawing } from "../map/geography";

/** Reads an SVG file of internal/atlas, of which `bounds` is to be shown. */
export function readDrawing(text: string, bounds: Bounds): Drawing {
  const svg = new DOMParser().parseFromString(text, "image/svg+xml");
  const read = <T>(group: string, make: (attribute: (name: string) => string) => T): T[] =>
    [...svg.querySelectorAll(`#${group} > *`)].map((node) => make((name) => node.getAttribute(name) ?? ""));
  return {
    bounds,
    territories: read("territories", (get) => ({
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
    })),
    continents: read("continents", (get) => ({
      id: get("data-continent"),
      name: get("data-name"),
      x: Number(get("data-label-x")),
      y: Number(get("data-label-y")),
      outline: get("d"),
    })),
    oceans: read("oceans", (get) => ({
      id: get("data-ocean"),
      name: get("data-ocean").replace(/^./, (initial) => initial.toUpperCase()),
      x: Number(get("data-x")),
      y: Number(get("data-y")),
    })),
    lanes: read("lanes", (get) => ({
      ends: [get("data-a"), get("data-b")],
      path: get("d"),
      extra: get("data-optional") !== "",
      wraps: get("data-wrap") !== "",
    })),
    frontiers: read("frontiers", (get) => get("d")).join(""),
  };
}
