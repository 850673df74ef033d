import { useLayoutEffect } from "preact/hooks";
import { useGeography } from "../map/geography";
import type { Overlay } from "../playback/overlay";
import { classes } from "../ui/classes";
import { reducedMotion } from "../ui/media";
import { nameOf } from "../ui/seats";
import type { Seat, Sitter } from "../wire.gen";
import { Emblem } from "./Emblem";
import { wordsOf } from "./words";

interface CutscenesProps {
  playback: { overlay: Overlay; skipCutscene(): void };
  seats: Sitter[];
  isYou?: (seat?: string) => boolean;
}

/** While it is wanted, any key or press calls `skip`, and still does whatever else it would. */
function useAnyInput(isWanted: boolean, skip: () => void): void {
  useLayoutEffect(() => {
    if (!isWanted) return;
    const lifetime = new AbortController();
    for (const input of ["pointerdown", "keydown"])
      addEventListener(input, skip, { capture: true, signal: lifetime.signal });
    return () => lifetime.abort();
  }, [isWanted]);
}

/** The cutscene that is showing, over the map. Screen readers are told its events by the log. */
export function Cutscenes({ playback, seats, isYou = () => false }: CutscenesProps) {
  const { placeName } = useGeography();
  const showing = playback.overlay.projector.showing.value;
  useAnyInput(showing !== undefined, () => playback.skipCutscene());
  if (!showing) return null;
  const { cutscene, isAside, key } = showing;
  const { signal, title, line } = wordsOf(cutscene, {
    nameOf: (seat: Seat = "neutral") => nameOf(seats, seat),
    placeName,
    isYou,
  });
  const form = isAside || reducedMotion.value ? "calm" : "full";
  const fallen = cutscene.kind === "elimination" && `seat-${cutscene.seat}`;
  return (
    <div
      key={key}
      class={classes("cutscene", `cutscene-${form}`, fallen)}
      data-cutscene={cutscene.kind}
      aria-hidden="true"
    >
      <div class="cutscene-plate">
        <Emblem cutscene={cutscene} />
        <p class="cutscene-signal">{signal}</p>
        <p class="cutscene-title wordmark" style={{ "--letters": title.length }}>
          {title}
        </p>
        <p class="cutscene-line">{line}</p>
        <p class="cutscene-skip caption">Any key or press skips</p>
      </div>
    </div>
  );
}
