import { useLayoutEffect } from "preact/hooks";
import { openRule } from "../../features/rulebook/open";
import { Link } from "../../router";
import type { Visit } from "../../table/visit";
import { IconButton } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { compact } from "../../ui/media";
import type { Task } from "../../wire.gen";
import { Announcer } from "../play/Announcer";
import { PlayScreen } from "../play/PlayScreen";
import { strikesOf } from "../play/strike-plan/strikes";
import { HelpButton } from "./help";
import { usePuzzles } from "./list";
import { TaskPanel } from "./TaskPanel";
import { Verdict } from "./Verdict";

interface SolvingProps {
  visit: Visit;
  task: Task;
  /** The id of a shipped puzzle. A shared position has none. */
  puzzle?: string;
}

/** The playing screen of a scenario with a goal, from its briefing to its verdict. It has no talk, no menu and no end screen. */
export default function Solving({ visit, task, puzzle }: SolvingProps) {
  const { connection, playback, you } = visit;
  const { list } = usePuzzles(task.verdict === "solved");
  // A strike outlasts the screen, and must not go on into the next attempt.
  useLayoutEffect(() => {
    for (const seat of you.seats) strikesOf(connection).callOff(seat);
  }, [task.restarts]);
  const isDecided = task.verdict !== "under-way" && !playback.behind.value;
  const chapter = list?.chapters.find(({ puzzles }) => puzzles.some(({ id }) => id === puzzle));
  const tools = (
    <>
      <IconButton icon="help" label="Rule book" onClick={() => openRule()} />
      <Link
        class="icon-button"
        href={`/puzzles${chapter ? `#${chapter.id}` : ""}`}
        aria-label="All puzzles"
        title="All puzzles"
      >
        <Icon name="menu" />
      </Link>
    </>
  );
  const shown = { visit, task, puzzle, list, isDecided };
  return (
    <>
      <PlayScreen
        key={task.restarts}
        visit={visit}
        tools={tools}
        help={compact.value && !isDecided && <HelpButton task={task} />}
        guide={<TaskPanel {...shown} chapter={chapter} />}
        action={isDecided ? <Verdict {...shown} /> : undefined}
      />
      <Announcer playback={playback} />
    </>
  );
}
