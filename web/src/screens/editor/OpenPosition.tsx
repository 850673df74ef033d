import { useState } from "preact/hooks";
import { navigate } from "../../router";
import { Problem } from "../../ui/attempt";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import type { Limits } from "../../wire.gen";
import { OpenFile } from "../replay/OpenFile";
import { fragmentIn } from "./link";

/** Opens a position that was made elsewhere. */
export function OpenPosition({ limits, onClose }: { limits: Limits; onClose: () => void }) {
  const [isWrong, setWrong] = useState(false);
  function open(event: SubmitEvent & { currentTarget: HTMLFormElement }) {
    event.preventDefault();
    const fragment = fragmentIn(String(new FormData(event.currentTarget).get("link")));
    if (fragment) navigate(`/position#${fragment}`);
    else setWrong(true);
  }
  return (
    <Dialog title="Open a position" onClose={onClose}>
      <form class="editor-form" onSubmit={open}>
        <p class="muted">Paste a position’s link. It may have been made on any server or site.</p>
        <input name="link" aria-label="Link" autocomplete="off" spellcheck={false} onInput={() => setWrong(false)} />
        {isWrong && (
          <Problem refusal={{ code: "invalid", message: "That is no position’s link: one has “#position=” in it." }} />
        )}
        <div class="editor-buttons">
          <OpenFile class="button" label="Pick a file" limits={limits} />
          <Button kind="primary" type="submit">
            Open the link
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
