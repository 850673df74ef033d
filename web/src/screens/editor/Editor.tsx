import { signal } from "@preact/signals";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Refusal } from "../../backend";
import type { LoadedMap } from "../../features/map-library/load";
import { GeographyContext } from "../../map/geography";
import { startTable } from "../../table/start";
import { Problem, useAttempt } from "../../ui/attempt";
import { Button, IconButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { Masthead } from "../../ui/Masthead";
import { MessageScreen } from "../../ui/MessageScreen";
import { SeatBadge } from "../../ui/SeatBadge";
import { Segmented } from "../../ui/Segmented";
import { capitalize } from "../../ui/words";
import type { Catalogue, PlayablePosition } from "../../wire.gen";
import { Canvas } from "./Canvas";
import { CardsTab } from "./CardsTab";
import { check, inForce, useVerdict, type Verdict } from "./check";
import { brushesFor, EditingContext, selected } from "./editing";
import { GameTab } from "./GameTab";
import { PaintTab } from "./PaintTab";
import { SharePosition } from "./SharePosition";
import { StartAfresh } from "./StartAfresh";
import { StoryTab } from "./StoryTab";
import { canRedo, canUndo, redo, undo, type Work } from "./work";

const tabs = { Paint: PaintTab, Game: GameTab, Cards: CardsTab, Story: StoryTab };
const tabNames = ["Paint", "Game", "Cards", "Story"] as const;

/** It outlasts the editor, which is made anew for each map. */
const openTab = signal<keyof typeof tabs>("Paint");

function useUndoKeys(): void {
  useEffect(() => {
    function onKey(event: KeyboardEvent) {
      const key = event.key.toLowerCase();
      // A field of text has its own undo.
      const isTyping = document.querySelector("dialog[open], :is(input:not([type]), textarea):focus");
      if (isTyping || !(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
      event.preventDefault();
      if (key === "y" || event.shiftKey) redo();
      else undo();
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
}

/** An author who paints weapons in an early round may not know that they must wait. */
function moratoriumIn({ view: { status, players } }: PlayablePosition): string {
  const applies = status.moratorium && players.some(({ weapons }) => weapons > 0);
  return applies ? `No weapon can be launched before round ${status.round + (status.moratorium ?? 0)}.` : "";
}

/** What the rules make of the draft. */
function Status({ report, refusal, notice }: Verdict & { notice?: string }) {
  const { problem, scenario } = report ?? {};
  const show = (id: string) => {
    selected.value = { id, show: true };
    openTab.value = "Paint";
  };
  return (
    <div class="editor-status" role="status">
      {refusal || problem ? (
        <p class="editor-problem">
          <Icon name="warning" size={18} /> {(refusal ?? problem)?.message}
        </p>
      ) : (
        scenario && (
          <p>
            <SeatBadge seat={scenario.seat} /> {capitalize(scenario.seat)} to play. {scenario.goal}{" "}
            <span class="muted">{notice || moratoriumIn(scenario)}</span>
          </p>
        )
      )}
      {problem?.place && (
        <Button small onClick={() => problem.place && show(problem.place)}>
          Show me
        </Button>
      )}
    </div>
  );
}

interface EditorProps {
  catalogue: Catalogue;
  map: LoadedMap;
  work: Work;
}

/** Paints a position, to be played or shared. */
export function Editor({ catalogue, map, work }: EditorProps) {
  const current = useMemo(() => ({ ...work, draft: inForce(work.draft, map.info, catalogue) }), [work]);
  const verdict = useVerdict(current);
  const [sharing, setSharing] = useState<PlayablePosition>();
  const { run, busy, refusal, dismiss } = useAttempt();
  useUndoKeys();

  const [{ report }, { draft }] = [verdict, current];
  if (!report)
    return verdict.refusal ? <StartAfresh {...{ catalogue }} refusal={verdict.refusal} /> : <MessageScreen />;
  // The verdict on the screen may be a moment behind.
  const withScenario = (use: (scenario: PlayablePosition) => unknown) => () =>
    run(async () => {
      const { scenario, problem } = await check(current);
      if (!scenario) throw new Refusal({ code: "invalid", message: problem?.message ?? "" });
      await use(scenario);
    });
  const Tab = tabs[openTab.value];
  return (
    <div class="editor">
      <Masthead caption="Position">
        <IconButton icon="undo" label="Undo" disabled={!canUndo.value} onClick={undo} />
        <IconButton class="editor-redo" icon="undo" label="Redo" disabled={!canRedo.value} onClick={redo} />
        <Button small disabled={busy} onClick={withScenario(({ record }) => startTable({ scenario: record }))}>
          Play
        </Button>
        <Button small kind="primary" onClick={withScenario(setSharing)}>
          Share
        </Button>
      </Masthead>
      <GeographyContext.Provider value={map.geography}>
        <EditingContext.Provider value={{ catalogue, map, draft, report, ...brushesFor(draft, report, catalogue) }}>
          <main>
            <h1 class="visually-hidden">Make a position</h1>
            <Canvas />
            <Status {...verdict} notice={work.notice} />
            <div class="editor-panel">
              <Segmented
                class="editor-tabs"
                label="Part"
                segments={tabNames.map((name) => ({ value: name, content: name }))}
                value={openTab.value}
                onChange={(name) => {
                  openTab.value = name;
                }}
              />
              <div key={openTab.value} class="editor-tab">
                <Tab />
              </div>
            </div>
          </main>
        </EditingContext.Provider>
      </GeographyContext.Provider>
      {sharing && (
        <SharePosition {...{ catalogue }} scenario={sharing} map={map.info} onClose={() => setSharing(undefined)} />
      )}
      {refusal && (
        <Dialog title="This position cannot be played yet" onClose={dismiss}>
          <Problem refusal={refusal} />
        </Dialog>
      )}
    </div>
  );
}
