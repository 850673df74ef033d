/** One paragraph of a printed page. `ids` are the rules of docs/rules.md that it puts in short. */
export type Paragraph = [title: string, ids: string, text: string];

export interface Variant {
  designer: string;
  lead: string;
  paragraphs: Paragraph[];
  /** Those that a table may agree on. */
  optional?: Paragraph[];
}

const fallout: Variant = {
  designer: "Jacob Allred",
  lead: "Triples and cards nuke territories, and the craters stay for good.",
  paragraphs: [
    [
      "Triples",
      "F1 F2",
      "When the attacker rolls three dice and all are equal, that roll counts for neither side. Turn over the top card of the draw pile, and nuke its territory. A wild goes to the bottom, and you turn the next. If the pile has no territory card, first shuffle in the traded cards, unless they have none either: then nothing is nuked.† He may go on attacking.",
    ],
    [
      "Playing a card",
      "F4",
      "In place of your whole turn, you may play a territory card from your hand and nuke that territory, even your own. You place, attack and move nothing. The toll still comes first, and you may do this when you would have to trade.†",
    ],
    [
      "Craters",
      "F3 F7",
      "Every army in a nuked territory dies, and its card leaves the game. It is a crater from then on. No new armies are placed there, and armies in it cannot be attacked.",
    ],
    [
      "Going in and out",
      "F5 F6",
      "Armies enter a crater only by the move that ends a turn, and several players may share one. They leave by that move or by conquest, and need leave nobody behind. They attack with up to three dice, one for each army, and may move from crater to crater.†",
    ],
    [
      "The toll",
      "F8",
      "As your turn begins, before anything else, you lose half your armies in each crater, the loss rounded up: of five, three die. A lone army dies.",
    ],
    [
      "Continents",
      "F9",
      "Nobody owns a crater. A continent pays its full bonus to whoever owns all of it but its craters, no matter whose armies are in them. One that is all craters pays nobody.†",
    ],
    [
      "The last armies",
      "F10 B16",
      "Armies in craters keep you in the game. With no territory you get no new armies and cannot trade, but may attack, move or play a card.† The cards of a player who is out go to whoever’s turn it is, or to the traded pile if he is out too.†",
    ],
  ],
};

const thermonuclear: Variant = {
  designer: "George Laking",
  lead: "Build weapons in place of armies, and fire them at any territory on the board.",
  paragraphs: [
    ["New sea lanes", "T1", "Madagascar to Western Australia, and Argentina to Eastern Australia."],
    [
      "Weapons",
      "T2 T3 T17",
      "Any of the armies that you get as your turn begins may be a weapon instead, in any mix. A card’s two extra armies, and those of a trade during combat, may not.† Weapons move only in the move that ends a turn, and do not count as the army left behind.† They are no defence against dice, and are destroyed when their territory is conquered.",
    ],
    [
      "Launching",
      "T4 T5 T8 T10",
      "Nobody launches in rounds 1 to 3. After that, in your combat, as often as you like, spend any number of weapons, from anywhere, on a salvo at any one territory that has armies. Each that gets through kills one army, and never a weapon. Survivors may be attacked with dice.",
    ],
    [
      "Intercepting",
      "T6 T7",
      "The target’s owner may spend weapons to destroy yours, one for one. They must stand in the target, or across a land border from it. A sea lane does not count.",
    ],
    [
      "First strike",
      "T9",
      "Whoever launches the game’s first weapon may double his salvos for that turn: each weapon that gets through kills two. Interception is still one for one.† Nobody doubles again.",
    ],
    [
      "Wastelands",
      "T11 T12",
      "A territory that a salvo empties is a wasteland. But if your dice killed a defender there this turn, and the place you last attacked it from can spare an army, it is a conquest and you move in.† A wasteland stays its owner’s, and counts for his new armies and his continent. Nothing is placed there.†",
    ],
    [
      "Sealed, then open",
      "T13 T14 T15 T16",
      "Nothing enters or leaves† a wasteland until play comes round again to the player in whose turn it was made. It is never attacked with dice. Once it is open, the first to end a turn by moving an army in takes it, and earns the turn’s card. Weapons in it can launch and intercept, sealed or not, and are destroyed if another player enters.†",
    ],
    [
      "Doomsday",
      "T18 T19",
      "If a salvo kills your last army, and you lost none to dice this turn, fire your remaining weapons at once, at whom you like. They can be intercepted, and never double or conquer. Your victims get a doomsday by the same test. Only then are the fallen out: their weapons are lost, and their wastelands are nobody’s.†",
    ],
  ],
  optional: [
    [
      "Submarines",
      "T20 T21",
      "New weapons may go to sea, up to three for each player in each ocean. They never move,† cannot be attacked or intercept, and reach only that ocean’s coasts.",
    ],
    [
      "The lead",
      "T22",
      "From round 4 until the first launch, roll a die each before every round. The highest goes first.",
    ],
    [
      "Swaps and pacts",
      "T23 T24",
      "Drop the three rounds of peace, and swap territories, one for one, before placing. No pact ever binds.",
    ],
  ],
};

export const variants = { fallout, thermonuclear };

export type VariantId = keyof typeof variants;
