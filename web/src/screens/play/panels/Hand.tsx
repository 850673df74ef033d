import { useLayoutEffect, useRef } from "preact/hooks";
import { RuleLink } from "../../../features/rulebook/RuleLink";
import { type Geography, useGeography } from "../../../map/geography";
import type { Scene } from "../../../playback/playback";
import { cardBonusInWords, fixedSetsInWords, fixedSetsRange } from "../../../table/numbers";
import { Button } from "../../../ui/Button";
import { classes } from "../../../ui/classes";
import { Dialog } from "../../../ui/Dialog";
import { SeatBadge } from "../../../ui/SeatBadge";
import { starShape } from "../../../ui/shapes";
import { capitalize, count, listOf } from "../../../ui/words";
import type { CardSymbol } from "../../../wire.gen";
import { useSession } from "../session";

/** Map symbols: a cross for infantry, a slash for cavalry, a shot for artillery. */
const symbols: Record<CardSymbol, string> = {
  infantry: "M1 1l18 12M19 1L1 13",
  cavalry: "M19 1L1 13",
  artillery: "M10 5.5a1.5 1.5 0 1 0 0 3a1.5 1.5 0 1 0 0-3v3",
};

const cardName = ({ placeName }: Geography, card: string) => (card === "wild" ? "Wild" : placeName(card));

function Silhouette({ outline }: { outline: string }) {
  const svg = useRef<SVGSVGElement>(null);
  useLayoutEffect(() => {
    // A card in a dialog has no size until the dialog has opened.
    const frame = requestAnimationFrame(() => {
      const box = svg.current?.getBBox();
      if (box) svg.current?.setAttribute("viewBox", `${box.x} ${box.y} ${box.width} ${box.height}`);
    });
    return () => cancelAnimationFrame(frame);
  }, [outline]);
  return (
    <svg ref={svg} class="card-picture" aria-hidden="true">
      <path d={outline} />
    </svg>
  );
}

function Card({ card, inSet }: { card: string; inSet: boolean }) {
  const geography = useGeography();
  const symbol = useSession().board.territories.find(({ id }) => id === card)?.symbol;
  return (
    <span class={classes("card", inSet && "card-in-set")}>
      <Silhouette outline={geography.territories.find(({ id }) => id === card)?.outline ?? starShape} />
      <b>{cardName(geography, card)}</b>
      <span class="card-symbol">
        {symbol && (
          <svg viewBox="0 0 20 14" aria-hidden="true">
            <path d={`M1 1h18v12H1z${symbols[symbol]}`} />
          </svg>
        )}
        <small>{capitalize(symbol ?? "any")}</small>
      </span>
    </span>
  );
}

/** The cards of whoever holds the device, while he is in the game. */
export function useHand({ hands, view }: Scene): string[] | undefined {
  const { device, seats } = useSession();
  const player = view.players.find(({ seat, out }) => seat === device.holder.value && seats.includes(seat) && !out);
  return player && (hands[player.seat] ?? []);
}

function Cards({ scene }: { scene: Scene }) {
  const hand = useHand(scene);
  const { seats, device } = useSession();
  const best = scene.legal?.trades?.[0]?.cards ?? [];
  if (!hand?.length)
    return (
      <span class="cards-none">
        {hand ? "No cards yet" : device.isShared.value && seats.length > 0 ? "Cards hidden" : "Watching"}
      </span>
    );
  return (
    <span class="cards">
      {hand.map((card, i) => (
        <Card key={`${card} ${i}`} card={card} inSet={best.includes(card)} />
      ))}
    </span>
  );
}

/** The hand in the dock, which opens the dialog. */
export function Hand({ scene, onOpen }: { scene: Scene; onOpen: () => void }) {
  const { numbers } = useSession();
  const { nextSet } = scene.view.status;
  return (
    <button type="button" class="hand" onClick={onOpen}>
      <span class="visually-hidden">Your cards:</span>
      <Cards scene={scene} />
      <span class="hand-value">
        <span class="caption">{nextSet ? "Next set" : "Sets"}</span>
        <b>{nextSet ?? fixedSetsRange(numbers)}</b>
        builds
      </span>
    </button>
  );
}

/** S5: the cards of each teammate of whoever has the device. */
function TeammatesCards({ scene: { view } }: { scene: Scene }) {
  const { nameOf, connection } = useSession();
  const hands = connection.game.value?.teammates ?? {};
  return view.players
    .filter(({ seat, out }) => !out && seat in hands)
    .map(({ seat }) => (
      <section key={seat} class="hand-teammate" aria-label={`${nameOf(seat)}’s cards`}>
        <h3>
          <SeatBadge seat={seat} /> {nameOf(seat)}, your teammate, holds {count(hands[seat]?.length ?? 0, "card")}
        </h3>
        <span class="cards">
          {hands[seat]?.map((card, i) => (
            <Card key={`${card} ${i}`} card={card} inSet={false} />
          ))}
        </span>
      </section>
    ));
}

export function HandDialog({ scene, onClose }: { scene: Scene; onClose: () => void }) {
  const geography = useGeography();
  const session = useSession();
  const { legal, view } = scene;
  const trades = legal?.trades;
  const trade = async (cards: string[]) =>
    legal && (await session.play({ ...scene, legal }, `trade ${cards.join(" ")}`)) && onClose();
  return (
    <Dialog class="hand-dialog" title="Your cards" onClose={onClose}>
      <Cards scene={scene} />
      <p class="muted">
        A conquest earns a card. Three of a symbol, one of each, or any three with a wild make a set, to trade as you
        build.{" "}
        {view.status.nextSet
          ? `The next is worth ${count(view.status.nextSet, "build")}.`
          : fixedSetsInWords(session.numbers)}{" "}
        <RuleLink id="B7" />
      </p>
      {trades?.map(({ cards, value, bonus, best }) => (
        <div key={cards.join()} class="hand-set">
          <span>
            <b>{listOf(cards.map((card) => cardName(geography, card)))}</b>
            {bonus && (
              <span class="muted">
                {" "}
                and {cardBonusInWords(session.numbers)} in {geography.placeName(bonus)}
              </span>
            )}
          </span>
          <Button kind={best ? "primary" : "outline"} onClick={() => trade(cards)}>
            Trade +{value}
          </Button>
        </div>
      ))}
      <TeammatesCards scene={scene} />
    </Dialog>
  );
}
