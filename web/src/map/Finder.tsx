import { useEffect, useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { SeatBadge } from "../ui/SeatBadge";
import { type Place, useGeography } from "./geography";
import type { Position } from "./model";
import { placesNamed } from "./search";

interface FinderProps {
  position: Position;
  onFind: (place: Place) => void;
  onClose: () => void;
}

const mostShown = 6;

/** Finds a territory by a part of its name. */
export function Finder({ position, onFind, onClose }: FinderProps) {
  const { territories } = useGeography();
  const [typed, setTyped] = useState("");
  const [current, setCurrent] = useState(0);
  const field = useRef<HTMLInputElement>(null);
  const listId = useId();
  const found = typed.trim() ? placesNamed(territories, typed).slice(0, mostShown) : [];
  useLayoutEffect(() => field.current?.focus({ preventScroll: true }), []);

  function choose(place?: Place) {
    if (!place) return;
    onClose();
    onFind(place);
  }

  function onKeyDown(event: KeyboardEvent) {
    const step = { ArrowDown: 1, ArrowUp: found.length - 1 }[event.key];
    if (step !== undefined) setCurrent((current + step) % found.length || 0);
    else if (event.key === "Enter") choose(found[current]);
    else if (event.key === "Escape") onClose();
    else return;
    event.preventDefault();
  }

  return (
    <div class="finder panel">
      <input
        ref={field}
        role="combobox"
        aria-label="Find a territory"
        aria-controls={listId}
        aria-expanded={found.length > 0}
        aria-activedescendant={found[current] && `${listId}-${current}`}
        placeholder="Find a territory"
        autocomplete="off"
        spellcheck={false}
        value={typed}
        onInput={({ currentTarget }) => {
          setTyped(currentTarget.value);
          setCurrent(0);
        }}
        onKeyDown={onKeyDown}
        onBlur={onClose}
      />
      <div id={listId} role="listbox" aria-label="Territories" hidden={found.length === 0}>
        {found.map((place, i) => {
          const owner = position.lands[place.id]?.owner;
          return (
            // biome-ignore lint/a11y/useKeyWithClickEvents: the field keeps the focus, and takes the keys.
            <div
              key={place.id}
              id={`${listId}-${i}`}
              role="option"
              tabIndex={-1}
              aria-selected={i === current}
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => choose(place)}
            >
              <bdi>{place.name}</bdi>
              {owner && <SeatBadge seat={owner} />}
            </div>
          );
        })}
      </div>
      <p class="muted" role="status">
        {typed.trim() && found.length === 0 && "No territory has that name."}
      </p>
    </div>
  );
}

/** Whether the finder is open. The slash key opens it. */
export function useFinder() {
  const [open, setOpen] = useState(false);
  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      if (event.key !== "/" || document.querySelector("dialog[open], :is(input, textarea, select):focus")) return;
      event.preventDefault();
      setOpen(true);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
  return [open, setOpen] as const;
}
