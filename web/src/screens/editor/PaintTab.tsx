import { useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { SeatBadge } from "../../ui/SeatBadge";
import { Segmented } from "../../ui/Segmented";
import { capitalize } from "../../ui/words";
import { chosenBrush, selected, useEditing } from "./editing";
import { Inspector } from "./Inspector";
import { OpenPosition } from "./OpenPosition";
import { filled, scattered, type Tool } from "./paint";
import { edit } from "./work";

const help: Record<Tool, (colour: string) => string> = {
  owner: (colour) => `Pick a territory to give it to ${colour}.`,
  armies: (colour) => `Pick a territory for one more army. In a crater it is ${colour}’s.`,
  weapons: (colour) => `Pick a territory for one more weapon. At sea it is ${colour}’s.`,
  card: (colour) => `Pick a territory to give its card to ${colour}, or to take it back.`,
  crater: () => "Pick a territory to make it a crater, or land again.",
  wasteland: () => "Pick a territory to lay it waste, or to make it land again.",
  capital: () => "Pick a territory to make it a capital, or an ordinary one again.",
  select: () => "Pick a place to see all that is in it.",
};

export function PaintTab() {
  const { catalogue, draft, map, tools, colours, brush } = useEditing();
  const [isOpening, setOpening] = useState(false);
  const ids = map.board.territories.map(({ id }) => id);
  return (
    <>
      <div class="editor-group">
        <Segmented
          label="Colour"
          segments={colours.map((seat) => ({
            value: seat,
            content: <SeatBadge seat={seat} size={24} />,
            label: capitalize(seat),
          }))}
          value={brush.seat}
          onChange={(seat) => {
            chosenBrush.value = { ...brush, seat };
          }}
        />
        <Segmented
          class="editor-tools"
          label="Brush"
          segments={tools.map((tool) => ({ value: tool, content: capitalize(tool) }))}
          value={brush.tool}
          onChange={(tool) => {
            chosenBrush.value = { ...brush, tool };
          }}
        />
        <p class="muted" aria-live="polite">
          {help[brush.tool](capitalize(brush.seat))}
        </p>
      </div>
      {selected.value && <Inspector id={selected.value.id} />}
      <section class="editor-group">
        <h2>Start again</h2>
        <div class="editor-buttons">
          <Button small onClick={() => edit(filled(ids, brush.seat))}>
            All {brush.seat}
          </Button>
          <Button small onClick={() => edit(scattered(ids, draft.players))}>
            At random
          </Button>
          <Button small onClick={() => setOpening(true)}>
            Open a link or file
          </Button>
        </div>
      </section>
      <p class="muted editor-keys">
        Drag to paint owners. Type a number to set the armies in a place, or with Weapons its weapons. A right click
        takes one away. <kbd>[</kbd> <kbd>]</kbd> change the colour, and <kbd>,</kbd> <kbd>.</kbd> the brush.
      </p>
      {isOpening && <OpenPosition limits={catalogue.limits} onClose={() => setOpening(false)} />}
    </>
  );
}
