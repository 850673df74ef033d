import { count } from "../../ui/words";
import type { MapInfo, Thumbnail } from "../../wire.gen";
import type { LoadedMap } from "./load";

/** The seats' land colours, and more of their kind. */
const tints = ["#3c6d9b", "#7e302c", "#37634e", "#937e3a", "#5b4279", "#92501a", "#2f6f73", "#7a3d5c", "#5c6b2f"];

export const tintOf = (continent: number) => tints[continent % tints.length];

type Picture = Thumbnail & { x?: number; y?: number };

/** A map that is loaded anyway is its own thumbnail. */
export function pictureOf({ board, geography: { bounds, territories } }: LoadedMap): Picture {
  const outlines = (ids: string[]) => territories.map(({ id, outline }) => (ids.includes(id) ? outline : "")).join("");
  return { ...bounds, continents: board.continents.map((continent) => outlines(continent.territories)) };
}

/** A map's picture, title, size and author: the inside of a card. */
export function MapCard({ info, picture }: { info: MapInfo; picture: Picture }) {
  const { x = 0, y = 0, width, height, continents } = picture;
  return (
    <span class="map-card">
      <svg viewBox={`${x} ${y} ${width} ${height}`} aria-hidden="true">
        {continents.map((path, i) => (
          <path key={path} d={path} fill={tintOf(i)} />
        ))}
      </svg>
      <span class="map-card-words">
        <b>
          <bdi>{info.title}</bdi>
        </b>
        <span class="map-card-size">
          {info.territories} territories · {count(info.continents, "continent")}
        </span>
        {info.summary && <span>{info.summary}</span>}
        {info.author && (
          <small>
            By <bdi>{info.author}</bdi>
          </small>
        )}
      </span>
    </span>
  );
}
