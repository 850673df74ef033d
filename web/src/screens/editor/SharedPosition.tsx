import { useEffect, useMemo, useState } from "preact/hooks";
import { backend } from "../../backend";
import type { LoadedMap } from "../../features/map-library/load";
import { GameMap } from "../../map/GameMap";
import { GeographyContext } from "../../map/geography";
import { positionOf } from "../../map/position";
import { startTable } from "../../table/start";
import { Problem, useAttempt } from "../../ui/attempt";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Masthead } from "../../ui/Masthead";
import { MessageScreen } from "../../ui/MessageScreen";
import { houseRules, ruleSetName } from "../../ui/rules";
import { SeatBadge } from "../../ui/SeatBadge";
import { capitalize, isolate } from "../../ui/words";
import type { Catalogue, PlayablePosition, PositionReport } from "../../wire.gen";
import { editFile } from "./opened";
import { SharePosition } from "./SharePosition";
import { mapOfFile } from "./start";

interface Opened {
  report: PositionReport;
  scenario: PlayablePosition;
  map: LoadedMap;
}

function Briefing({ catalogue, report, scenario, map }: Opened & { catalogue: Catalogue }) {
  const { rules } = report;
  const { title, briefing, goal, dice, seat, view, record } = scenario;
  const position = useMemo(() => positionOf(view, rules, map.board, seat), [view]);
  const [isSharing, setSharing] = useState(false);
  const { run, busy, refusal } = useAttempt();
  const about = [ruleSetName(catalogue, rules), isolate(map.info.title), ...houseRules(catalogue, rules)];
  return (
    <div class="editor">
      <Masthead caption="A shared position">
        <Button small onClick={() => setSharing(true)}>
          Share
        </Button>
      </Masthead>
      <main>
        <div class="editor-map">
          <GeographyContext.Provider value={map.geography}>
            <GameMap position={position} marks={{ focus: scenario.focus }} />
          </GeographyContext.Provider>
        </div>
        <div class="editor-panel shared-position">
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long briefing is scrolled with the keys. */}
          <article tabIndex={0}>
            <h1 dir="auto">{title ?? "A position"}</h1>
            <p class="muted">{about.join(" · ")}</p>
            {briefing && (
              <p class="shared-briefing" dir="auto">
                {briefing}
              </p>
            )}
            <p class="shared-goal">
              <SeatBadge seat={seat} size={16} /> You are {capitalize(seat)}
              {view.status.round > 0 && `, in round ${view.status.round}`}. {goal ?? "Play on against bots."}
            </p>
            {dice && <p class="muted">{dice}</p>}
          </article>
          <Problem refusal={refusal} />
          <div class="editor-buttons">
            {report.draft && <Button onClick={() => editFile(report)}>Edit</Button>}
            <Button kind="primary" disabled={busy} onClick={() => run(() => startTable({ scenario: record }))}>
              Play <Icon name="arrow" size={22} />
            </Button>
          </div>
        </div>
      </main>
      {isSharing && <SharePosition {...{ catalogue, scenario }} map={map.info} onClose={() => setSharing(false)} />}
    </div>
  );
}

/** A scenario from a link or a file, which `read` gives. No table is made until it is played. */
export function SharedPosition({ catalogue, read }: { catalogue: Catalogue; read: () => Promise<string> }) {
  const [opened, setOpened] = useState<Opened>();
  const { run, refusal } = useAttempt();
  const open = () =>
    run(async () => {
      const report = await backend.position({ record: await read() });
      if (report.scenario) setOpened({ report, scenario: report.scenario, map: await mapOfFile(report, catalogue) });
    });
  useEffect(() => void open(), []);
  if (opened) return <Briefing {...opened} catalogue={catalogue} />;
  if (!refusal) return <MessageScreen />;
  return (
    <MessageScreen title="This position cannot be opened">
      <Problem refusal={{ ...refusal, line: undefined }} />
      {refusal.code !== "invalid" && (
        <Button kind="primary" onClick={open}>
          Try again
        </Button>
      )}
    </MessageScreen>
  );
}
