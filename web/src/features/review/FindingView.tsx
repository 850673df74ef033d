import { useMemo, useState } from "preact/hooks";
import { backend } from "../../backend";
import { PlanList, PlanMap } from "../../map/PlanMap";
import { positionOf } from "../../map/position";
import { PlayOn } from "../../screens/replay/PlayOn";
import { Problem, useAttempt } from "../../ui/attempt";
import { Button } from "../../ui/Button";
import { Segmented } from "../../ui/Segmented";
import { isolateNames } from "../../ui/seats";
import type { Finding, FindingPicture, Plan } from "../../wire.gen";
import type { ReviewedGame } from "./game";
import { luckInWords, points, wholePercent } from "./words";

interface FindingProps {
  game: ReviewedGame;
  finding: Finding;
  picture: FindingPicture;
}

function TryAgain({ game: { catalogue, seats, source }, finding, picture }: FindingProps) {
  const [record, setRecord] = useState<string>();
  const { run, busy, refusal } = useAttempt();
  const open = async () => setRecord(source.record ?? (await backend.replay(source.tableKey)).record);
  return (
    <>
      <Button icon="play" aria-busy={busy} onClick={() => run(open)}>
        {finding.played ? "Try it again" : "Try it"}
      </Button>
      <Problem refusal={refusal} />
      {record && (
        <PlayOn
          {...{ catalogue, record, seats }}
          tableKey={source.tableKey}
          turn={finding}
          view={picture.view}
          onClose={() => setRecord(undefined)}
        />
      )}
    </>
  );
}

function Steps({ plan, isMidway }: { plan: Plan; isMidway: boolean }) {
  return (
    <>
      {Object.keys(plan).length > 0 && <PlanList plan={plan} />}
      {!plan.steps && <p>{isMidway ? "Stop here, and end the turn." : "End the turn without an attack."}</p>}
    </>
  );
}

/** One decision: what was wrong with it, and the two lines on the map. */
export function FindingView({ onUse, ...props }: FindingProps & { onUse: () => void }) {
  const { game, finding, picture } = props;
  const { seat, played, reason, chance, loss, margin, luck, agreed } = finding;
  const [shown, show] = useState<"better" | "played">("better");
  // Until it is asked for, the map leaves the wheel and a swipe to the page that it lies in.
  const [isFree, setFree] = useState(false);
  const position = useMemo(() => positionOf(picture.view, game.rules, game.map.board, seat), [picture]);
  const give = `give\u00a0or\u00a0take\u00a0${Math.max(1, Math.round(100 * margin))}`;
  return (
    <div class="finding" onFocusIn={onUse} onPointerDown={onUse}>
      <div class="finding-why">
        {played ? (
          <p>
            {isolateNames(reason ?? "", game.seats)}{" "}
            <span class="muted">
              It cost {points(loss)} of the chance to win, {give}.
            </span>
          </p>
        ) : (
          <p>
            The best line that was found wins {wholePercent(chance)} of the time, {give}.
          </p>
        )}
        {played && (
          <Segmented
            label="The line on the map"
            value={shown}
            onChange={show}
            segments={[
              { value: "better", content: `Better: wins ${wholePercent(chance)}` },
              { value: "played", content: `Played: wins ${wholePercent(chance, loss)}` },
            ]}
          />
        )}
      </div>
      <div class="finding-map" inert={!isFree}>
        <PlanMap position={position} plan={picture[shown]} />
      </div>
      <div class="finding-steps">
        {agreed > 0 && <p class="muted">This choice came in the middle of the turn.</p>}
        <Steps plan={picture[shown]} isMidway={agreed > 0} />
        {played && Math.abs(luck) >= 0.02 && (
          <p class="muted">{luckInWords(luck, "of this turn")} That is counted apart.</p>
        )}
      </div>
      <div class="finding-actions">
        <TryAgain {...props} />
        <Button aria-pressed={isFree} onClick={() => setFree(!isFree)}>
          Pan and zoom
        </Button>
      </div>
    </div>
  );
}
