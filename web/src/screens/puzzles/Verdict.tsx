import { Link } from "../../router";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { useSession } from "../play/session";
import { Actions, Bar, Prompt } from "../play/steps/Bar";
import { HelpButton } from "./help";
import { ShareButton } from "./Share";
import type { TaskProps } from "./TaskPanel";
import { nextPuzzle, puzzlePath } from "./words";

/** Takes the action bar once the attempt is decided: why, and what to do next. */
export function Verdict({ visit, task, puzzle, list }: TaskProps) {
  const session = useSession();
  const isSolved = task.verdict === "solved";
  const next = puzzle && list && nextPuzzle(list, puzzle);
  const sign = (
    <span class={`verdict-sign verdict-${task.verdict}`}>
      <Icon name={isSolved ? "check" : "close"} size={24} />
    </span>
  );
  return (
    <Bar name="verdict">
      <Prompt title={isSolved ? "Solved" : "Not this time"} lead={sign}>
        {task.why}
      </Prompt>
      <Actions>
        {isSolved && puzzle && list?.results[puzzle]?.solved && (
          <ShareButton id={puzzle} list={list} catalogue={visit.catalogue} />
        )}
        {isSolved && (
          <Link class="button button-primary" href={next ? puzzlePath(next.id) : "/puzzles"}>
            {next ? "Next puzzle" : "More puzzles"}
          </Link>
        )}
        {!isSolved && <HelpButton task={task} small={false} />}
        {!isSolved && next && (
          <Link class="button" href={puzzlePath(next.id)}>
            Next puzzle
          </Link>
        )}
        {!isSolved && session.seats.length > 0 && (
          <Button kind="primary" onClick={() => session.ask({ restart: true })}>
            Try again
          </Button>
        )}
      </Actions>
    </Bar>
  );
}
