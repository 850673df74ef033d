import { useEffect, useState } from "preact/hooks";
import { useGeography } from "../../../map/geography";
import type { Scene } from "../../../playback/playback";
import { SeatBadge } from "../../../ui/SeatBadge";
import { useSession } from "../session";
import { incomeInWords } from "./Players";

const shownMs = 3500;

/** Says, for a moment, that the viewer's turn has begun and where his builds come from. */
export function TurnBanner({ scene: { view, legal } }: { scene: Scene }) {
  const geography = useGeography();
  const { isYou, nameOf, playback, hint } = useSession();
  const [shown, setShown] = useState(true);
  useEffect(() => {
    const timer = setTimeout(() => setShown(false), shownMs);
    return () => clearTimeout(timer);
  }, []);
  const mover = view.players.find(({ seat }) => seat === legal?.seat);
  const crowded = playback.skipped.value ?? playback.overlay.headline.value ?? hint.value;
  if (!shown || crowded || !mover || legal?.step !== "build") return null;
  return (
    <div class={`notice panel turn-banner seat-${mover.seat}`}>
      <SeatBadge seat={mover.seat} size={22} />
      <h2>{isYou(mover.seat) ? "Your turn" : nameOf(mover.seat)}</h2>
      <p class="muted">Builds: {incomeInWords(mover.income, geography)}</p>
    </div>
  );
}
