import { SeatBadge } from "../../ui/SeatBadge";
import { capitalize } from "../../ui/words";
import { useEditing } from "./editing";
import { type Choices, List, territoryChoices } from "./fields";
import { cardsIn, moveCard, type Pile, wild, withCards } from "./paint";
import { edit } from "./work";

/** Each hand, the top of the draw pile, and the traded pile. */
export function CardsTab() {
  const { draft, map } = useEditing();
  const symbolOf = (card: string) => map.board.territories.find(({ id }) => id === card)?.symbol;
  const choices: Choices = [
    [wild, "Wild"],
    ...territoryChoices(map.board).map(([id, name]): [string, string] => [id, `${name} (${symbolOf(id)})`]),
  ];
  const list = (pile: Pile, label: string) => (
    <List
      {...{ label, choices }}
      prompt="Add a card"
      chosen={cardsIn(draft, pile)}
      onAdd={(card) => edit((now) => moveCard(now, card, pile))}
      onRemove={(i) => edit((now) => withCards(now, pile, cardsIn(now, pile).toSpliced(i, 1)))}
    />
  );
  return (
    <>
      {draft.players.map((seat) => (
        <section key={seat} class="editor-group">
          <h2>
            <SeatBadge seat={seat} /> {capitalize(seat)}’s hand
          </h2>
          {list(seat, `Add to ${capitalize(seat)}’s hand`)}
        </section>
      ))}
      <section class="editor-group">
        <h2>Top of the draw pile</h2>
        <p class="muted">These are turned first, in order. The cards that you place nowhere follow, shuffled.</p>
        {list("deck", "Add to the top of the draw pile")}
      </section>
      <section class="editor-group">
        <h2>Traded</h2>
        {list("traded", "Add to the traded cards")}
      </section>
    </>
  );
}
