import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { Problem, useAttempt } from "../../ui/attempt";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { count, isolate } from "../../ui/words";
import type { AddedMap, ApiError, IfTaken, MapInfo } from "../../wire.gen";
import { addMap } from "./added";
import { MapPreview } from "./MapPreview";

interface AboutProps extends AddedMap {
  /** The buttons at the foot. */
  actions: ComponentChildren;
  /** Why one of those failed. */
  refusal?: ApiError;
  onClose: () => void;
}

/** A map that somebody added, with what was mended in its files. */
export function AboutMap({
  map: { info, own, shapes, warnings = [] },
  replaced,
  actions,
  refusal,
  onClose,
}: AboutProps) {
  return (
    <Dialog title={isolate(info.title)} class="added-map" actions={actions} onClose={onClose}>
      <MapPreview info={info} />
      <p class="added-map-size">
        {info.territories} territories · {count(info.continents, "continent")}
        {info.author && ` · by ${isolate(info.author)}`}
      </p>
      <p class="muted">
        {replaced && "It replaces your map of the same name; games keep the map that they were opened on. "}
        {own ? "Only this browser lists it. Those whom you invite will see it." : "Everybody on this server has it."}
        {own && !shapes && warnings.length > 0 && " To see its shapes, add it again together with its picture."}
      </p>
      <Problem refusal={refusal} />
      {warnings.length > 0 && (
        <>
          <h3 class="caption">{count(warnings.length, "warning")}</h3>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long list must scroll by keyboard too. */}
          <ul class="added-map-warnings" aria-label="Warnings" tabIndex={0}>
            {[...new Set(warnings)].map((warning) => (
              <li key={warning}>{warning}</li>
            ))}
          </ul>
        </>
      )}
    </Dialog>
  );
}

interface PickFilesProps {
  kind?: "primary";
  onPick: (files: File[]) => void;
  children: ComponentChildren;
}

/** A button that picks a map's files. */
export function PickFiles({ kind, onPick, children }: PickFilesProps) {
  const picker = useRef<HTMLInputElement>(null);
  const pick = (input: HTMLInputElement) => {
    if (input.files?.length) onPick([...input.files]);
    // So that the same files can be picked again once they are mended.
    input.value = "";
  };
  return (
    <>
      <Button kind={kind} icon="plus" onClick={() => picker.current?.click()}>
        {children}
      </Button>
      <input ref={picker} type="file" multiple hidden onChange={(event) => pick(event.currentTarget)} />
    </>
  );
}

export const whichFiles = "A Domination or Conquest map: its .map file with its picture and cards, or a zip of them.";

interface Upload {
  /** Uploads files, unless some are on their way. */
  add: (files: File[] | Promise<File[]>) => void;
  /** The map that came of them, until `dismiss`. */
  added?: AddedMap;
  dismiss: () => void;
  /** What to show while they are read, or if they are refused. */
  progress: ComponentChildren;
}

export function useUpload(onAdded?: (map: MapInfo) => void): Upload {
  const [added, setAdded] = useState<AddedMap>();
  const { run, busy, refusal, dismiss } = useAttempt();
  const sent = useRef<File[]>([]);
  const send = (files: File[] | Promise<File[]>, ifTaken?: IfTaken) => {
    if (busy) return;
    setAdded(undefined);
    run(async () => {
      sent.current = await files;
      const answer = await addMap(sent.current, ifTaken);
      setAdded(answer);
      onAdded?.(answer.map.info);
    });
  };
  const add: Upload["add"] = (files) => send(files);
  const choices = (
    <>
      <Button onClick={() => send(sent.current, "replace")}>Replace it</Button>
      <Button kind="primary" onClick={() => send(sent.current, "keep")}>
        Keep both
      </Button>
    </>
  );
  const again = (
    <PickFiles kind="primary" onPick={add}>
      Choose the files again
    </PickFiles>
  );
  const progress = busy ? (
    <Dialog key="busy" title="Reading the map…" onClose={dismiss}>
      <p class="muted" role="status">
        Its files are being sent, and its shapes traced.
      </p>
    </Dialog>
  ) : refusal?.code === "conflict" ? (
    <Dialog key="taken" title="Replace your map?" actions={choices} onClose={dismiss}>
      <p>{refusal.message}</p>
    </Dialog>
  ) : (
    refusal && (
      <Dialog key="refused" title="That map cannot be added" actions={again} onClose={dismiss}>
        <p class="muted">{whichFiles}</p>
        <Problem refusal={refusal} />
      </Dialog>
    )
  );
  return { add, added, progress, dismiss: () => setAdded(undefined) };
}
