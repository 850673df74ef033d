import { useState } from "preact/hooks";
import { backend } from "../../backend";
import { hrefOf } from "../../router";
import { Button } from "../../ui/Button";
import { CopyField } from "../../ui/CopyField";
import { Dialog } from "../../ui/Dialog";
import type { Catalogue, PuzzleList } from "../../wire.gen";
import { isDaily, puzzlePath, resultToShare } from "./words";

/** Where a friend finds a puzzle. A server on loopback, and a file on disk, have no such address. */
function linkTo(id: string, { shareOrigin }: Catalogue): string | undefined {
  const origin = backend.standalone && location.protocol !== "file:" ? location.origin : shareOrigin;
  return origin && origin + hrefOf(puzzlePath(id));
}

interface ShareProps {
  id: string;
  list: PuzzleList;
  catalogue: Catalogue;
  small?: boolean;
}

/** Offers the result of a daily puzzle that is solved, and otherwise a puzzle's link. */
export function ShareButton({ id, list, catalogue, small }: ShareProps) {
  const [isOpen, setOpen] = useState(false);
  const result = isDaily(id) && list.results[id]?.solved ? resultToShare(id, list) : undefined;
  const text = [result, linkTo(id, catalogue)].filter(Boolean).join(" ");
  if (!text) return null;
  // It is refused when the player closes the device's sheet, which needs no word.
  const send = "share" in navigator && (
    <Button kind="primary" onClick={() => navigator.share({ text }).catch(() => {})}>
      Send…
    </Button>
  );
  return (
    <>
      <Button small={small} icon="envelope" onClick={() => setOpen(true)}>
        Share
      </Button>
      {isOpen && (
        <Dialog title={result ? "Share your result" : "Send this puzzle"} actions={send} onClose={() => setOpen(false)}>
          <p class="puzzle-shared">{result ?? "Whoever opens this link gets the puzzle from its start."}</p>
          <CopyField label={result ? "Your result" : "The puzzle’s link"} value={text} />
        </Dialog>
      )}
    </>
  );
}
