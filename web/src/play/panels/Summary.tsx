import { placeName } from "../../map/geography";
import { IconButton } from "../../ui/Button";
import { SeatBadge } from "../../ui/SeatBadge";
import { listOf } from "../../ui/words";
import type { Player, Territory, View } from "../../wire.gen";
import { useSession } from "../session";

/** More names than this are cut short. */
const mostNamed = 5;

function named(ids: string[]): string {
  const names = ids.slice(0, mostNamed).map(placeName);
  return listOf(ids.length > mostNamed ? [...names, `${ids.length - mostNamed} more`] : names);
}

function changedPlaces(before: View, after: View, test: (was: Territory, now: Territory) => boolean): string[] {
  return Object.entries(after.territories).flatMap(([id, now]) =>
    test(before.territories[id] ?? now, now) ? [id] : [],
  );
}

function fortunes(before: View, after: View, { seat, out, armies }: Player): string {
  const was = before.players.find((player) => player.seat === seat);
  if (out) return was?.out ? "" : "is out";
  const took = changedPlaces(before, after, (old, now) => now.owner === seat && old.owner !== seat);
  const lost = changedPlaces(before, after, (old, now) => old.owner === seat && now.owner !== seat);
  const parts = [
    took.length > 0 && `took ${named(took)}`,
    lost.length > 0 && `lost ${named(lost)}`,
    was?.armies !== armies && `armies ${was?.armies} → ${armies}`,
  ];
  return parts.filter(Boolean).join("; ");
}

/** What changed in the moves that were skipped, or missed while the player was away. */
export function Summary() {
  const { playback, nameOf, isYou } = useSession();
  const skipped = playback.skipped.value;
  if (!skipped) return null;
  const { before, after, missed } = skipped;
  const craters = changedPlaces(before, after, (was, now) => now.ground === "crater" && was.ground !== "crater");
  const wastes = changedPlaces(before, after, (was, now) => now.ground === "sealed" && was.ground !== "sealed");
  const lines = after.players
    .map((player) => ({ seat: player.seat, text: fortunes(before, after, player) }))
    .filter(({ text }) => text);
  if (lines.length === 0) return null;
  const title = missed ? "While you were away" : "What changed";
  const dismiss = () => {
    playback.skipped.value = undefined;
  };
  return (
    <section class="notice panel summary" aria-label={title} aria-live="polite">
      <div>
        <h2 class="caption">{title}</h2>
        {lines.map(({ seat, text }) => (
          <p key={seat}>
            <SeatBadge seat={seat} /> <b>{isYou(seat) && text !== "is out" ? "You" : nameOf(seat)}</b> {text}
          </p>
        ))}
        {craters.length > 0 && <p class="fallout">New craters: {named(craters)}</p>}
        {wastes.length > 0 && <p class="flare">New wastelands: {named(wastes)}</p>}
      </div>
      <IconButton icon="close" label="Dismiss" onClick={dismiss} />
    </section>
  );
}
