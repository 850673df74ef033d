import { PlanList } from "../../map/PlanMap";
import { planMarks } from "../../map/plan";
import { Button } from "../../ui/Button";
import type { Solution, Task } from "../../wire.gen";
import { useSession } from "../play/session";

/** Asks for the nudge, and then for the solution. That is drawn on the position that it is for, so the puzzle restarts. */
export function HelpButton({ task: { nextHelp }, small = true }: { task: Task; small?: boolean }) {
  const session = useSession();
  if (!nextHelp || session.seats.length === 0) return null;
  async function ask() {
    if ((await session.ask({ help: nextHelp })) && nextHelp === "solution") await session.ask({ restart: true });
  }
  // With its key it is another button after the nudge, so that a double click does not give the solution away.
  return (
    <Button key={nextHelp} class="task-ask" small={small} icon="bulb" onClick={ask}>
      {nextHelp === "nudge" ? "Nudge" : "Solution"}
    </Button>
  );
}

/** The solution's steps in words, with the numbers that they have on the map. */
export function Steps({ solution: { parts } }: { solution: Solution }) {
  const { spotlight } = useSession();
  return (
    <>
      {parts.map(({ plan, ends }, i) => {
        const marks = planMarks(plan);
        const isDrawn =
          spotlight.value?.plan !== undefined && JSON.stringify(spotlight.value.plan) === JSON.stringify(plan);
        const toggle = () => {
          spotlight.value = isDrawn ? undefined : marks;
        };
        return (
          <div key={i} class="task-part">
            <div>
              {i > 0 && <p class="caption">Then</p>}
              <PlanList plan={plan} />
              {ends && <p>End your turn.</p>}
            </div>
            {marks.focus.length > 0 && (
              <Button small icon="globe" aria-pressed={isDrawn} onClick={toggle}>
                Draw
              </Button>
            )}
          </div>
        );
      })}
    </>
  );
}
