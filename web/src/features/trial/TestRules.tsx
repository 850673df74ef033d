import { useEffect, useMemo, useState } from "preact/hooks";
import type { Setup } from "../../screens/home/setup";
import { Problem, useAttempt } from "../../ui/attempt";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { houseRules, ruleSetName } from "../../ui/rules";
import type { Catalogue, RulesTest } from "../../wire.gen";
import { LengthChart } from "./LengthChart";
import { runTrial, trialOf } from "./trial";
import { watchBots } from "./watch";

/** The simulator's own default, so that `nukerisk sim` plays the same games. */
const seed = "1";

interface TestRulesProps {
  catalogue: Catalogue;
  setup: Setup;
  onClose: () => void;
}

/** Plays bots under a set-up's rules and under the usual ones, and says what changes. */
export default function TestRules({ catalogue, setup, onClose }: TestRulesProps) {
  const query = useMemo(() => trialOf(setup, seed, catalogue), []);
  const stop = useMemo(() => new AbortController(), []);
  const [test, setTest] = useState<RulesTest>();
  const [isRunning, setRunning] = useState(true);
  const { run, refusal } = useAttempt();
  useEffect(() => {
    void run(() => runTrial(query, stop.signal, (report) => setTest(report.test))).then(() => setRunning(false));
    return () => stop.abort();
  }, []);
  const stopEarly = () => {
    stop.abort();
    setRunning(false);
  };
  const played = test?.lengths.yours?.length ?? 0;
  const changes = houseRules(catalogue, { set: setup.set, options: query.options ?? {} });
  const about = [ruleSetName(catalogue, setup), (setup.map ?? catalogue.world).title, ...changes];
  return (
    <Dialog
      title="Test these rules"
      class="trial"
      onClose={onClose}
      actions={
        <>
          <Button onClick={() => watchBots(setup, catalogue)}>Watch a game</Button>
          <Button kind="primary" onClick={isRunning ? stopEarly : onClose}>
            {isRunning ? "Stop" : "Back"}
          </Button>
        </>
      }
    >
      <p class="muted">{about.join(" · ")}</p>
      <div class="trial-answer">
        <h3 aria-live="polite">
          {!isRunning && !refusal && (test?.conclusion ?? "Stopped before any game was played.")}
        </h3>
        {isRunning && (
          <label>
            {test ? `The bots have played ${played} of ${test.games} games.` : "The bots are sitting down."}
            <progress class="trial-progress" max={test?.games ?? 1} value={played} />
          </label>
        )}
        <Problem refusal={refusal} />
      </div>
      <div class="trial-evidence">
        {test && <LengthChart test={test} />}
        {test && <p class="muted">{isRunning ? `So far: ${test.conclusion}` : test.method}</p>}
      </div>
    </Dialog>
  );
}
