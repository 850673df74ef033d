import { useRef, useState } from "preact/hooks";
import { count } from "../ui/words";
import { distance } from "./curves";
import { describePlace, type NameOf } from "./describe";
import { type Place, type Point, useGeography } from "./geography";
import type { Marks, Position, Role } from "./model";
import { placesNamed } from "./search";

const directions: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

const spokenRoles: Partial<Record<Role, string>> = {
  choice: "Can be chosen",
  option: "Possible target",
  source: "Chosen",
  target: "Target",
  struck: "Target",
  aimed: "Target",
  defender: "Can intercept",
  reach: "Within reach",
};

/** The nearest place in a direction, where straying to the side counts against it. */
function neighbourTowards(from: Place, direction: Point, places: Place[]): Place | undefined {
  const ahead = (to: Place) => ((to.x - from.x) * direction.x + (to.y - from.y) * direction.y) / distance(from, to);
  const cost = (to: Place) => distance(from, to) / ahead(to) ** 2;
  return places.filter((to) => to !== from && ahead(to) > 0.3).sort((a, b) => cost(a) - cost(b))[0];
}

export interface Pointing {
  /** `alternate` is a right click or Backspace: the opposite of a pick, where there is one. */
  onPick: (place: string, alternate: boolean) => void;
  nameOf: NameOf;
}

interface TargetsProps extends Pointing {
  position: Position;
  marks: Marks;
  onVisit: (place: Place) => void;
}

/**
 * What the pointer and the keyboard act on. The map is one tab stop: arrows move over it, Page Up and Page Down
 * go through the highlighted places, and typing goes to a place by its name.
 */
export function Targets({ position, marks, nameOf, onPick, onVisit }: TargetsProps) {
  const geography = useGeography();
  const { territories, oceans, placeOf } = geography;
  const group = useRef<SVGGElement>(null);
  const typed = useRef({ text: "", at: 0 });
  const [visited, setVisited] = useState<string>();
  const places = position.seas ? [...territories, ...oceans] : territories;
  const highlighted = places.filter(({ id }) => spokenRoles[marks.roles?.[id] ?? "involved"]);
  const tabStop = visited ?? (highlighted[0] ?? places[0])?.id;

  function byName({ key, timeStamp }: KeyboardEvent) {
    const text = (timeStamp - typed.current.at < 1000 ? typed.current.text : "") + key.toLowerCase();
    typed.current = { text, at: timeStamp };
    return placesNamed(places, text)[0];
  }

  function destination(event: KeyboardEvent, from: Place) {
    const direction = directions[event.key];
    if (direction) return neighbourTowards(from, direction, places);
    const index = highlighted.indexOf(from);
    if (event.key === "PageDown") return highlighted[(index + 1) % highlighted.length];
    if (event.key === "PageUp") return highlighted.at(Math.max(index, 0) - 1);
    return /^[\p{L}\p{N} ]$/u.test(event.key) ? byName(event) : undefined;
  }

  function onKeyDown(event: KeyboardEvent, id: string) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const midName = typed.current.text !== "" && event.timeStamp - typed.current.at < 1000;
    if ((event.key === "Enter" && !event.shiftKey) || (event.key === " " && !midName) || event.key === "Backspace") {
      typed.current.text = "";
      event.preventDefault();
      onPick(id, event.key === "Backspace");
      return;
    }
    const next = destination(event, placeOf(id));
    if (!next) return;
    event.preventDefault();
    group.current?.querySelector<SVGElement>(`[data-place="${next.id}"]`)?.focus({ preventScroll: true });
  }

  const pointer = (id: string) => ({
    onClick: () => onPick(id, false),
    onContextMenu(event: MouseEvent) {
      event.preventDefault();
      onPick(id, true);
    },
  });

  return (
    <g ref={group}>
      {/* biome-ignore lint/a11y/noAriaHiddenOnFocusable: nothing in it takes the focus; the circles below do. */}
      <g aria-hidden="true">
        {geography.continents.map(({ id, x, y, lines, outline }) => (
          <g key={id} class="map-continent">
            <path d={outline} />
            <rect x={x - 44} y={y - 18 * lines.length} width="88" height={18 * lines.length + 30} />
          </g>
        ))}
        {territories.map(({ id }) => (
          <use key={id} class="map-land" href={`#land-${id}`} {...pointer(id)}>
            <title>{describePlace(geography, id, position, nameOf)}</title>
          </use>
        ))}
      </g>
      {places.map((place) => {
        const { id, x, y } = place;
        const [role, cover] = [marks.roles?.[id], marks.cover?.[id]];
        return (
          // biome-ignore lint/a11y/useSemanticElements: SVG has no button element.
          <circle
            key={id}
            class="map-target"
            role="button"
            tabindex={id === tabStop ? 0 : -1}
            data-place={id}
            data-role={role}
            {...{ cx: x, cy: y, r: 26, ...pointer(id) }}
            onKeyDown={(event) => onKeyDown(event, id)}
            onFocus={({ currentTarget }) => {
              setVisited(id);
              if (currentTarget.matches(":focus-visible")) onVisit(place);
            }}
          >
            <title>
              {[
                describePlace(geography, id, position, nameOf),
                role && spokenRoles[role],
                cover && `Covered by ${count(cover, "interceptor")}`,
              ]
                .filter(Boolean)
                .join(". ")}
            </title>
          </circle>
        );
      })}
    </g>
  );
}
