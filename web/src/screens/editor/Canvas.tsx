import { useEffect, useMemo, useRef } from "preact/hooks";
import { GameMap } from "../../map/GameMap";
import type { Marks } from "../../map/model";
import { positionOf } from "../../map/position";
import { capitalize } from "../../ui/words";
import type { Player, View } from "../../wire.gen";
import { chosenBrush, type Editing, selected, useEditing } from "./editing";
import { cardsIn, dab, withCount } from "./paint";
import { edit } from "./work";

/** A draft as a view, with as much as the map draws. Who holds a continent is known only once the draft is possible. */
function viewOf({ draft, report }: Editing): View {
  const players = draft.players.map((seat): Player => {
    const income = report.scenario?.view.players.find((player) => player.seat === seat)?.income ?? {
      total: 0,
      base: 0,
    };
    const sea = Object.entries(draft.seas ?? {}).map(([ocean, fleets]) => [ocean, fleets[seat] ?? 0]);
    return { seat, income, sea: Object.fromEntries(sea), territories: 0, armies: 0, weapons: 0, cards: 0 };
  });
  const lands = Object.entries(draft.territories).map(([id, land]) => {
    const occupants = Object.entries(land.occupants ?? {}).filter(([, armies]) => armies);
    return [id, { ...land, occupants: Object.fromEntries(occupants) }];
  });
  return {
    players,
    territories: Object.fromEntries(lands),
    status: { round: 1, step: "build", lead: draft.turn, deck: 0 },
  };
}

/** The place that the map draws at a point of the screen. */
function placeAt({ clientX, clientY }: MouseEvent): string | undefined {
  const target = document.elementFromPoint(clientX, clientY)?.closest(".map-land, .map-target");
  return target?.getAttribute("data-place") ?? target?.getAttribute("href")?.replace("#land-", "");
}

/** Digits that follow each other within this time make one number. */
const numberMs = 1000;

/** Digits set the count in the selected place, and other keys go through the colours and the tools. */
function useKeys({ brush, colours, tools, report }: Editing): void {
  const typed = useRef({ id: "", digits: "", at: 0, stroke: {} });
  useEffect(() => {
    const after = <T,>(all: T[], now: T, by: number) => all.at((all.indexOf(now) + by) % all.length) ?? now;
    function typeDigit({ key, timeStamp }: KeyboardEvent, id: string) {
      const last = typed.current;
      const goesOn = last.id === id && timeStamp - last.at < numberMs;
      typed.current = {
        id,
        at: timeStamp,
        digits: (goesOn ? last.digits : "") + key,
        stroke: goesOn ? last.stroke : {},
      };
      const count = Math.min(Number(typed.current.digits), report.limits.pieces);
      edit((draft) => withCount(draft, id, brush, count), typed.current.stroke);
    }
    function onKey(event: KeyboardEvent) {
      const isTyping = document.querySelector("dialog[open], :is(input:not([type=radio]), textarea, select):focus");
      if (isTyping || event.metaKey || (event.ctrlKey && !event.altKey)) return; // Ctrl with Alt is AltGr
      const [{ key }, id] = [event, selected.value?.id];
      if (/^\d$/.test(key) && id) typeDigit(event, id);
      else if (key === "[" || key === "]")
        chosenBrush.value = { ...brush, seat: after(colours, brush.seat, key === "]" ? 1 : -1) };
      else if (key === "," || key === ".")
        chosenBrush.value = { ...brush, tool: after(tools, brush.tool, key === "." ? 1 : -1) };
      else return;
      event.preventDefault();
      // The map would take a digit for the start of a name.
      event.stopPropagation();
    }
    addEventListener("keydown", onKey, { capture: true });
    return () => removeEventListener("keydown", onKey, { capture: true });
  });
}

/** The draft's map, to be painted on. */
export function Canvas() {
  const editing = useEditing();
  const { draft, report, map, brush } = editing;
  const position = useMemo(
    () => positionOf(viewOf(editing), { ...report.rules, options: draft.options ?? {}, teams: draft.teams }, map.board),
    [draft, report],
  );
  useKeys(editing);

  function onPick(id: string, back: boolean) {
    selected.value = { id, show: false };
    edit((now) => dab(now, id, brush, back));
  }

  /** With the owner's brush, a mouse that is pressed on land paints all that it passes over. On the sea it moves the map. */
  function onMouseDown(pressed: MouseEvent) {
    const first = placeAt(pressed);
    if (brush.tool !== "owner" || pressed.button !== 0 || !first || !draft.territories[first]) return;
    pressed.stopPropagation();
    const stroke = new AbortController();
    let last = first;
    const paint = (id: string) => edit((now) => dab(now, id, brush, false), stroke);
    function onMove(moved: MouseEvent) {
      const id = placeAt(moved);
      if (!id || id === last) return;
      paint(last);
      paint(id);
      last = id;
    }
    addEventListener("mousemove", onMove, { signal: stroke.signal });
    addEventListener("mouseup", () => stroke.abort(), { signal: stroke.signal });
  }

  function onFocus({ target }: FocusEvent) {
    const id = target instanceof Element && target.matches(":focus-visible") && target.getAttribute("data-place");
    if (id) selected.value = { id, show: false };
  }

  const chosen = selected.value;
  const held = brush.tool === "card" ? cardsIn(draft, brush.seat) : [];
  const marks: Marks = {
    roles: Object.fromEntries([
      ...held.map((card) => [card, "option"]),
      ...(chosen && !held.includes(chosen.id) ? [[chosen.id, "source"]] : []),
      ...(report.problem?.place ? [[report.problem.place, "target"]] : []),
    ]),
    focus: chosen?.show ? [chosen.id] : undefined,
  };
  return (
    <div class="editor-map" onMouseDownCapture={onMouseDown} onFocusCapture={onFocus}>
      <GameMap position={position} marks={marks} pointing={{ onPick, nameOf: capitalize }} />
    </div>
  );
}
