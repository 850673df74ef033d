import { useState } from "preact/hooks";
import { RuleLink } from "../../../features/rulebook/RuleLink";
import { useGeography } from "../../../map/geography";
import { Button } from "../../../ui/Button";
import { SeatBadge } from "../../../ui/SeatBadge";
import { count } from "../../../ui/words";
import type { Offer, Swaps } from "../../../wire.gen";
import { type Turn, useSession } from "../session";
import { Actions, Bar, Prompt } from "./Bar";
import { DraftArmies } from "./DraftArmies";
import { useMap } from "./hooks";
import { withRole } from "./places";

/** Placing starting armies, in the way that the table has chosen. */
export function Deploy({ turn }: { turn: Turn }) {
  const { seat } = turn.legal;
  const reserve = turn.view.players.find((player) => player.seat === seat)?.reserve;
  const isDraft = useSession().connection.table.value?.draftArmies;
  return isDraft && reserve ? (
    <DraftArmies key={`${seat} ${reserve}`} turn={turn} reserve={reserve} />
  ) : (
    <OneArmy turn={turn} />
  );
}

/** Claiming a territory, or placing a starting army (B2, B3). */
function OneArmy({ turn }: { turn: Turn }) {
  const session = useSession();
  const { legal, view } = turn;
  const places = legal.claim ?? legal.place?.territories ?? [];
  const owner = view.territories[places[0] ?? ""]?.owner ?? legal.seat;
  const reserve = view.players.find(({ seat }) => seat === owner)?.reserve ?? 0;
  useMap({
    // A phone comes close for the first army; after that the map stays where the player has put it.
    marks: { roles: withRole("choice", places), focus: session.aim.value.to ? [] : places.slice(0, 1) },
    onPick(place) {
      session.aim.value = { mode: "attack", to: place };
      void session.play(turn, legal.claim ? `claim ${place}` : `place ${place} 1`);
    },
  });
  const neutral = owner === "neutral";
  return (
    <Bar name={legal.step}>
      <Prompt
        lead={<SeatBadge seat={owner} count={reserve} size={44} />}
        title={legal.claim ? "Claim an empty territory" : neutral ? "Place a neutral army" : "Place an army"}
      >
        {neutral ? "Neutral never attacks: put it in your rival’s way." : "Pick a ringed territory on the map."}{" "}
        {count(reserve, "army")} left. {neutral && <RuleLink id="B3" />}
      </Prompt>
      <Actions>
        <Button onClick={() => session.ask({ placeRest: legal.seat })}>Place the rest for me</Button>
      </Actions>
    </Bar>
  );
}

/** Offering one territory for another (T23). */
export function OfferSwap({ turn, swaps }: { turn: Turn; swaps: Swaps }) {
  const { placeName } = useGeography();
  const session = useSession();
  const [{ mine, theirs }, setPair] = useState<{ mine?: string; theirs?: string }>({});
  const clear = () => setPair({});
  useMap({
    marks: {
      roles: {
        ...withRole("choice", mine ? (theirs ? [] : swaps.theirs) : swaps.mine),
        ...withRole("source", [mine]),
        ...withRole("target", [theirs]),
      },
      focus: [theirs ?? mine ?? swaps.mine[0] ?? ""],
    },
    onPick(place) {
      if (swaps.mine.includes(place)) setPair({ mine: place, theirs });
      if (swaps.theirs.includes(place)) setPair({ mine, theirs: place });
    },
    onCancel: clear,
  });
  const ready = mine && theirs;
  const title = ready
    ? `Give ${placeName(mine)} for ${placeName(theirs)}?`
    : mine
      ? `What do you want for ${placeName(mine)}?`
      : "Offer a swap, or pass";
  return (
    <Bar name="offer" onBack={mine || theirs ? clear : undefined}>
      <Prompt title={title}>
        {ready
          ? `${session.nameOf(turn.view.territories[theirs]?.owner)} may accept or decline.`
          : "Pick a territory to give away, and one of another player’s to get."}{" "}
        <RuleLink id="T23" />
      </Prompt>
      <Actions>
        <Button kind={mine || theirs ? "outline" : "primary"} onClick={() => session.play(turn, "pass")}>
          Pass
        </Button>
        {ready && (
          <Button kind="primary" onClick={() => session.play(turn, `offer ${mine} ${theirs}`)}>
            Offer swap
          </Button>
        )}
      </Actions>
    </Bar>
  );
}

export function AnswerSwap({ turn, offer: { seat, gives, takes } }: { turn: Turn; offer: Offer }) {
  const { placeName } = useGeography();
  const session = useSession();
  useMap({ marks: { roles: { [gives]: "target", [takes]: "source" }, dim: true, focus: [gives, takes] } });
  return (
    <Bar name="answer">
      <Prompt lead={<SeatBadge seat={seat} size={30} />} title={`${session.nameOf(seat)} offers a swap`}>
        {session.isYou(turn.legal.seat) ? "You" : session.nameOf(turn.legal.seat)} would get <b>{placeName(gives)}</b>{" "}
        and give up <b>{placeName(takes)}</b>. <RuleLink id="T23" />
      </Prompt>
      <Actions>
        <Button onClick={() => session.play(turn, "decline")}>Decline</Button>
        <Button kind="primary" onClick={() => session.play(turn, "accept")}>
          Accept
        </Button>
      </Actions>
    </Bar>
  );
}
