import { useEffect, useState } from "preact/hooks";
import type { LoadedMap } from "../../features/map-library/load";
import { arrivals, currentFragment } from "../../router";
import { useAttempt } from "../../ui/attempt";
import { MessageScreen } from "../../ui/MessageScreen";
import type { Catalogue } from "../../wire.gen";
import { OpenFile } from "../replay/OpenFile";
import { Editor } from "./Editor";
import { selected } from "./editing";
import { recordIn } from "./link";
import { fileFragment, openedScenario } from "./opened";
import { SharedPosition } from "./SharedPosition";
import { StartAfresh } from "./StartAfresh";
import { mapOfWork, newWork } from "./start";
import { replaceWork, work } from "./work";

/** The editor, once it has a draft and that draft's map. It is made anew for another map. */
function EditorOnMap({ catalogue }: { catalogue: Catalogue }) {
  const [map, setMap] = useState<LoadedMap>();
  const { run, refusal } = useAttempt();
  const current = work.value;
  useEffect(() => {
    selected.value = undefined;
    void run(async () =>
      current ? setMap(await mapOfWork(current, catalogue)) : replaceWork(await newWork(catalogue)),
    );
  }, []);
  if (refusal) return <StartAfresh {...{ catalogue, refusal }} />;
  return current && map ? <Editor {...{ catalogue, map }} work={current} /> : <MessageScreen />;
}

/** A position from the address's link or from a file, or else the editor. */
export default function PositionPage({ catalogue }: { catalogue: Catalogue }) {
  const [key, fragment] = [arrivals.value, currentFragment()];
  if (!fragment) {
    return <EditorOnMap key={work.value?.mapFile?.record ?? work.value?.draft.map} catalogue={catalogue} />;
  }
  if (fragment !== fileFragment)
    return <SharedPosition key={key} catalogue={catalogue} read={() => recordIn(fragment)} />;
  const record = openedScenario();
  return record ? (
    <SharedPosition key={key} catalogue={catalogue} read={async () => record} />
  ) : (
    <MessageScreen title="Open a position">
      <OpenFile class="button button-primary" label="Pick its file" limits={catalogue.limits} />
    </MessageScreen>
  );
}
