import { useState } from "preact/hooks";
import type { Visit } from "../../table/visit";
import { Button, IconButton } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { compact } from "../../ui/media";
import { count } from "../../ui/words";
import type { Chapter, PuzzleList, Task } from "../../wire.gen";
import { useSession } from "../play/session";
import { HelpButton, Steps } from "./help";
import { ShareButton } from "./Share";
import { useSpotlight } from "./spotlight";
import { dateInWords, isDaily } from "./words";

/** What the parts of a puzzle's screen are drawn from. `puzzle` is the id of a shipped one. */
export interface TaskProps {
  visit: Visit;
  task: Task;
  puzzle?: string;
  list?: PuzzleList;
  /** Whether there is a verdict, and the moves that led to it have been shown. */
  isDecided: boolean;
}

function captionOf(puzzle?: string, chapter?: Chapter): string {
  if (puzzle && isDaily(puzzle)) return `Daily puzzle · ${dateInWords(puzzle)}`;
  if (!chapter) return "Puzzle";
  return `${chapter.title} · ${chapter.puzzles.findIndex(({ id }) => id === puzzle) + 1} of ${chapter.puzzles.length}`;
}

function standing({ turns, turnsLeft, chance }: Task): string {
  const left = turnsLeft < turns && turnsLeft > 0 && `${count(turnsLeft, "turn")} left.`;
  return [left, chance < 100 && `Your attacks so far work ${chance} times in 100.`].filter(Boolean).join(" ");
}

/** The briefing, the goal and any help, over the map. On a phone all but the goal can be folded away, and is after the first move. */
export function TaskPanel({ visit, task, puzzle, list, chapter, isDecided }: TaskProps & { chapter?: Chapter }) {
  const session = useSession();
  const { title = "Reach the goal", briefing } = visit.table.scenario ?? {};
  const { goal, dice, nudge } = task;
  // The move that solves it brings the solution, which waits until that move has been shown.
  const solution = task.verdict === "solved" && !isDecided ? undefined : task.solution;
  const hasMoved = useSpotlight(task, isDecided);
  const [choice, setChoice] = useState<boolean>();
  const small = compact.value;
  const hasHelp = Boolean(nudge || solution);
  const isOpen = !small || (choice ?? (!hasMoved && !hasHelp));
  const restart = () => session.ask({ restart: true });
  const isPlayer = session.seats.length > 0;
  return (
    <section class={classes("task", choice && "task-unfolded")} aria-label="Puzzle">
      <header>
        <p class="caption">{captionOf(puzzle, chapter)}</p>
        <h2 dir="auto">{title}</h2>
      </header>
      <div class="task-tools">
        {isPlayer && (
          <Button small icon="restart" onClick={restart}>
            Restart
          </Button>
        )}
        {!isDecided && <HelpButton task={task} />}
        {!small && !isDecided && puzzle && list && (
          <ShareButton small id={puzzle} list={list} catalogue={visit.catalogue} />
        )}
        {small && (
          <IconButton icon="chevron" label="Briefing" aria-expanded={isOpen} onClick={() => setChoice(!isOpen)} />
        )}
      </div>
      <p class="task-goal">
        <b>{goal}</b> {!isDecided && <span class="muted">{standing(task)}</span>}
      </p>
      <div class="task-text" tabIndex={isOpen || hasHelp ? 0 : undefined}>
        {isOpen && (
          <div class="task-briefing">
            <p dir="auto">{briefing}</p>
            <p class="task-dice muted">{dice}</p>
          </div>
        )}
        <div class="task-help" aria-live="polite">
          {nudge && !solution && (
            <p dir="auto">
              <b>Nudge.</b> {nudge}
            </p>
          )}
          {solution && !isDecided && <Steps solution={solution} />}
          {solution?.reason && (
            <p dir="auto">
              <b>Why it works.</b> {solution.reason}
            </p>
          )}
        </div>
      </div>
    </section>
  );
}
