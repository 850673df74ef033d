import { signal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { backend, Refusal } from "../../backend";
import { currentPath, navigate } from "../../router";
import { Problem, useAttempt } from "../../ui/attempt";
import { Dialog } from "../../ui/Dialog";
import type { Limits, Replay } from "../../wire.gen";
import { showScenario } from "../editor/opened";

/** The file that the replay screen shows. */
export const openedFile = signal<{ name: string; contents: Blob; replay: Replay } | undefined>(undefined);

const keptFile = "nukerisk.replay";

/** Storage holds only text, and the server works out a file's encoding, so each byte is kept as one character. */
interface KeptFile {
  name: string;
  bytes?: string;
}

async function keepForReload(file: File): Promise<void> {
  try {
    sessionStorage.removeItem(keptFile);
    const bytes = Array.from(new Uint8Array(await file.arrayBuffer()), (byte) => String.fromCharCode(byte)).join("");
    sessionStorage.setItem(keptFile, JSON.stringify({ name: file.name, bytes } satisfies KeptFile));
  } catch {
    // Storage is full or refused, so a reload will ask for the file again.
  }
}

function fileFromBeforeReload(): KeptFile | null {
  try {
    return JSON.parse(sessionStorage.getItem(keptFile) ?? "null");
  } catch {
    return null;
  }
}

/** Opens the file that this tab showed before it was reloaded, if there was one. Throws a Refusal. */
export async function reopenFile(): Promise<void> {
  const kept = openedFile.peek() ? null : fileFromBeforeReload();
  if (!kept?.bytes) return;
  const contents = new Blob([Uint8Array.from(kept.bytes, (character) => character.charCodeAt(0))]);
  openedFile.value = { name: kept.name, contents, replay: await backend.replayFile(contents) };
}

/** A saved game may have a title too. The record is in one encoding and spelling, whatever its file was in. */
function isScenario({ record = "", frames, result }: Replay): boolean {
  const hasMoves = frames.length > 1;
  return !result && (hasMoves ? /^note (briefing|goal) /m : /^note (title|briefing|goal) /m).test(record);
}

/** Shows a saved game's replay, or a scenario. Throws a Refusal. */
export async function openSavedGame(file: File, { fileBytes }: Limits): Promise<void> {
  if (file.size > fileBytes) {
    const message = `${file.name} is larger than a saved game can be (${Math.floor(fileBytes / 2 ** 20)} MB).`;
    throw new Refusal({ code: "too-large", message });
  }
  const replay = await backend.replayFile(file);
  if (replay.record && isScenario(replay)) return showScenario(replay.record);
  openedFile.value = { name: file.name, contents: file, replay };
  await keepForReload(file);
  navigate("/replay", { replace: currentPath() === "/replay" });
}

interface OpenFileProps {
  limits: Limits;
  class: string;
  label?: string;
}

/** A button that picks a saved game or a scenario, and shows it or what is wrong with it. */
export function OpenFile({ limits, class: look, label = "Open a saved game" }: OpenFileProps) {
  const picker = useRef<HTMLInputElement>(null);
  const { run, busy, refusal, dismiss } = useAttempt();
  const pick = (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (file) run(() => openSavedGame(file, limits));
    // So that the same file can be picked again once it is mended.
    input.value = "";
  };
  return (
    <>
      <button type="button" class={look} aria-busy={busy} onClick={() => picker.current?.click()}>
        {busy ? "Opening…" : label}
      </button>
      <input ref={picker} type="file" hidden onChange={(event) => pick(event.currentTarget)} />
      {refusal && (
        <Dialog title="That file cannot be opened" onClose={dismiss}>
          <p class="muted">A saved game or a position is a .nrisk file, downloaded here or typed by hand.</p>
          <Problem refusal={refusal} />
        </Dialog>
      )}
    </>
  );
}
