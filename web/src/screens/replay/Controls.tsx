import { useEffect } from "preact/hooks";
import { Button, IconButton } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { type ReplayPlayback, speed, speeds } from "./playback";

function useKeys(playback: ReplayPlayback): void {
  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const { key, shiftKey } = event;
      if (event.defaultPrevented || event.altKey || event.metaKey || document.querySelector("dialog[open]")) return;
      const by = key === "ArrowRight" ? 1 : key === "ArrowLeft" ? -1 : undefined;
      if (by && shiftKey) playback.stepTurn(by);
      else if (by) playback.step(by);
      else if (key === " ") playback.toggle();
      else return;
      event.preventDefault();
    };
    // Space is for playing, wherever the focus is; Enter presses a button. Firefox presses one as Space comes up.
    const onKeyUp = (event: KeyboardEvent) =>
      event.key === " " && !document.querySelector("dialog[open]") && event.preventDefault();
    const lifetime = new AbortController();
    addEventListener("keydown", onKey, { signal: lifetime.signal });
    addEventListener("keyup", onKeyUp, { signal: lifetime.signal });
    return () => lifetime.abort();
  }, [playback]);
}

function nextSpeed() {
  speed.value = speeds[(speeds.indexOf(speed.value) + 1) % speeds.length] ?? 1;
}

/** The replay's buttons and keys. */
export function Controls({ playback }: { playback: ReplayPlayback }) {
  useKeys(playback);
  const playing = playback.playing.value;
  return (
    <div class="replay-buttons">
      <IconButton class="replay-back" icon="skip" label="Previous turn" onClick={() => playback.stepTurn(-1)} />
      <IconButton class="replay-back" icon="chevron" label="Previous move" onClick={() => playback.step(-1)} />
      <Button kind="primary" aria-label={playing ? "Pause" : "Play"} onClick={() => playback.toggle()}>
        <Icon name={playing ? "pause" : "play"} size={22} />
      </Button>
      <IconButton icon="chevron" label="Next move" onClick={() => playback.step(1)} />
      <IconButton icon="skip" label="Next turn" onClick={() => playback.stepTurn(1)} />
      <Button small aria-label={`Speed: ${speed.value}×`} onClick={nextSpeed}>
        {speed.value}×
      </Button>
    </div>
  );
}
