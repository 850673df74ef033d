import { useMemo } from "preact/hooks";
import type { Plan } from "../wire.gen";
import { GameMap } from "./GameMap";
import { useGeography } from "./geography";
import type { Position } from "./model";
import { buildsInWords, planMarks, stepInWords } from "./plan";

/** A picture of a position with a plan on it, filling its parent. It can be panned and zoomed. */
export function PlanMap({ position, plan }: { position: Position; plan: Plan }) {
  const marks = useMemo(() => planMarks(plan), [plan]);
  return <GameMap position={position} marks={marks} />;
}

/** A plan in words, with the numbers that its steps have on the map. */
export function PlanList({ plan }: { plan: Plan }) {
  const { placeName } = useGeography();
  const builds = buildsInWords(plan, placeName);
  return (
    <div class="plan-list">
      {builds && <p>{builds}</p>}
      {plan.steps && (
        <ol>
          {plan.steps.map((step, i) => (
            <li key={i}>{stepInWords(step, placeName)}</li>
          ))}
        </ol>
      )}
    </div>
  );
}
