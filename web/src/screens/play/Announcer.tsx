import { signal } from "@preact/signals";
import type { Playback } from "../../playback/playback";

/** What the current step asks for. */
export const prompt = signal("");

/** Tells screen readers each event, and then what is asked of the player. After a skip it tells only the last few. */
export function Announcer({ playback }: { playback: Playback }) {
  return (
    <section class="announcer visually-hidden" aria-label="Announcements">
      <div role="log" aria-live="polite" aria-label="Events">
        {playback.log.value.slice(-8).map(({ id, text }) => (
          <p key={id}>{text}</p>
        ))}
      </div>
      <p role="status">{prompt.value}</p>
    </section>
  );
}
