import { useState } from "preact/hooks";
import { type Geography, useGeography } from "../../../map/geography";
import { Button, IconButton } from "../../../ui/Button";
import { classes } from "../../../ui/classes";
import { SeatBadge } from "../../../ui/SeatBadge";
import { listOf } from "../../../ui/words";
import type { Player, Territory, View } from "../../../wire.gen";
import { useSession } from "../session";

/** More names than this are cut short. */
const mostNamed = 5;
const mostEvents = 4;

function named(ids: string[], { placeName }: Geography): string {
  const names = ids.slice(0, mostNamed).map(placeName);
  return listOf(ids.length > mostNamed ? [...names, `${ids.length - mostNamed} more`] : names);
}

function changedPlaces(before: View, after: View, test: (was: Territory, now: Territory) => boolean): string[] {
  return Object.entries(after.territories).flatMap(([id, now]) =>
    test(before.territories[id] ?? now, now) ? [id] : [],
  );
}

function changesInWords(
  before: View,
  after: View,
  { seat, out, armies, hidden }: Player,
  geography: Geography,
): string {
  const was = before.players.find((player) => player.seat === seat);
  if (out) return was?.out ? "" : "out";
  // A rival's land that has only come into sight, or gone out of it, has not changed hands.
  const isNotHis = (territory: Territory) => territory.owner !== seat && !(territory.hidden && (hidden || was?.hidden));
  const took = changedPlaces(before, after, (old, now) => now.owner === seat && isNotHis(old));
  const lost = changedPlaces(before, after, (old, now) => old.owner === seat && isNotHis(now));
  const parts = [
    took.length > 0 && `took ${named(took, geography)}`,
    lost.length > 0 && `lost ${named(lost, geography)}`,
    !hidden && !was?.hidden && was?.armies !== armies && `armies\u00a0${was?.armies}\u00a0→\u00a0${armies}`,
  ];
  return parts.filter(Boolean).join("; ");
}

function Changes({ before, after }: { before: View; after: View }) {
  const geography = useGeography();
  const { nameOf, isYou } = useSession();
  const craters = changedPlaces(before, after, (was, now) => now.ground === "crater" && was.ground !== "crater");
  const wastes = changedPlaces(before, after, (was, now) => now.ground === "sealed" && was.ground !== "sealed");
  const viewerFirst = after.players.toSorted((a, b) => Number(isYou(b.seat)) - Number(isYou(a.seat)));
  return (
    <>
      {viewerFirst.map((player) => {
        const text = changesInWords(before, after, player, geography);
        const name = isYou(player.seat) && !player.out ? "You" : nameOf(player.seat);
        return (
          text && (
            <p key={player.seat}>
              <SeatBadge seat={player.seat} /> <b>{name}:</b> {text}
            </p>
          )
        );
      })}
      {craters.length > 0 && <p class="fallout">New craters: {named(craters, geography)}</p>}
      {wastes.length > 0 && <p class="flare">New wastelands: {named(wastes, geography)}</p>}
    </>
  );
}

/** What changed in the moves that were skipped, or missed. It shows two lines until asked for more. */
export function Summary() {
  const geography = useGeography();
  const { playback } = useSession();
  const skipped = playback.skipped.value;
  const [expanded, setExpanded] = useState<typeof skipped>();
  if (!skipped || playback.scene.value?.legal?.intercept) return null;
  const { before, after, missed, events = [] } = skipped;
  const hasChanges = after.players.some((player) => changesInWords(before, after, player, geography));
  if (!hasChanges && events.length === 0) return null;
  const title = missed ? "While you were away" : "What changed";
  const brief = expanded !== skipped;
  const dismiss = () => {
    playback.skipped.value = undefined;
  };
  return (
    <section class={classes("notice panel summary", brief && "summary-brief")} aria-label={title}>
      <div>
        <h2 class="caption">{title}</h2>
        {events.slice(-mostEvents).map(({ id, text }) => (
          <p key={id}>{text}.</p>
        ))}
        <Changes before={before} after={after} />
      </div>
      {brief && (
        <Button small onClick={() => setExpanded(skipped)}>
          More
        </Button>
      )}
      <IconButton icon="close" label="Dismiss" onClick={dismiss} />
    </section>
  );
}
