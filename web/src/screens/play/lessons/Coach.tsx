import { useEffect, useLayoutEffect } from "preact/hooks";
import { backend } from "../../../backend";
import { RuleLink } from "../../../features/rulebook/RuleLink";
import { Link } from "../../../router";
import { startTable } from "../../../table/start";
import type { Visit } from "../../../table/visit";
import { Problem, useAttempt } from "../../../ui/attempt";
import { Button, IconButton } from "../../../ui/Button";
import { collection } from "../../../ui/preference";
import { useSession } from "../session";
import { fallout } from "./fallout";
import { type Advice, type Goal, isMet, type Lesson, learner } from "./lesson";
import { thermonuclear } from "./thermonuclear";

const lessons: Record<string, Lesson> = { fallout, thermonuclear };

/** By table, how many goals are behind the learner. One more than there are goals means that the coach has left. */
const progress = collection<Record<string, number>>("lessons", {});

export interface Coaching {
  lesson: Lesson;
  step: number;
  /** Absent once the lesson is over. */
  goal?: Goal;
  /** The opening, or what the last goal showed if it was met. */
  preface?: string;
  missed: boolean;
  advice?: Advice;
  goTo: (step: number) => void;
  restart: () => Promise<void>;
}

/** Where a lesson stands, judged by what is on screen. It is absent from any other game. */
export function useCoaching({ table, you, connection, playback }: Visit): Coaching | undefined {
  const { key } = connection;
  const lesson = you.seats.includes(learner) ? lessons[table.lesson ?? ""] : undefined;
  const events = lesson ? playback.log.value : [];
  const goals = lesson?.goals ?? [];
  let step = progress.all.value[key] ?? 0;
  while (isMet(goals[step], events)) step++;
  const goTo = (next: number) => {
    progress.change((all) => ({ ...all, [key]: next }));
  };
  // The log drops old events, so the progress is stored.
  useEffect(() => {
    if (step > 0) goTo(step);
  }, [step]);

  const scene = playback.scene.value;
  if (!lesson || !scene || step > goals.length) return undefined;
  const { view, legal, hands } = scene;
  const [last, goal] = [goals[step - 1], goals[step]];
  const missed = goal?.isMissed(view, hands[learner] ?? [], events) ?? false;
  return {
    lesson,
    step,
    goal,
    preface: step === 0 ? lesson.opening : isMet(last, events) ? last?.moral : undefined,
    missed,
    advice: legal && !missed ? goal?.advise(view, legal) : undefined,
    goTo,
    async restart() {
      await startTable({ lesson: table.lesson });
      await backend.deleteTable(key);
    },
  };
}

function Farewell({ onLeave }: { onLeave: () => void }) {
  return (
    <div class="coach-actions">
      <Button small onClick={onLeave}>
        Play this game on
      </Button>
      <Link class="button button-small" href="/">
        Start a real one
      </Link>
    </div>
  );
}

/** Says what has just been learnt, and what to do next. It never blocks a move. */
export function Coach({ coaching }: { coaching: Coaching }) {
  const { lesson, step, goal, preface, missed, advice, goTo, restart } = coaching;
  const { run, refusal } = useAttempt();
  const { aim } = useSession();
  // Close the previous goal's battle panel, which would hide the buttons that this goal mentions.
  useLayoutEffect(() => {
    aim.value = { mode: "attack" };
  }, [step]);
  const { length } = lesson.goals;
  const leave = () => goTo(length + 1);
  const again = () => run(restart);
  const skip = () => goTo(step + 1);
  return (
    <section class="coach panel" aria-label="Coach" aria-live="polite">
      <header>
        <h2>
          <span class="caption">{goal && `${step + 1}/${length}`}</span> {goal?.name ?? "Lesson complete"}
        </h2>
        {!missed && goal && <IconButton icon="restart" label="Start the lesson again" onClick={again} />}
        {!missed && goal && <IconButton icon="skip" label="Skip this step" onClick={skip} />}
        <IconButton icon="close" label="Send the coach away" onClick={leave} />
      </header>
      {preface && !missed && <p class="muted">{preface}</p>}
      {goal && (
        <p class="coach-advice">
          {missed ? "The game took another road, and this chance has gone." : (advice?.text ?? "Watch what happens.")}{" "}
          <RuleLink id={goal.rule} />
        </p>
      )}
      {missed && (
        <div class="coach-actions">
          <Button small icon="restart" onClick={again}>
            Start again
          </Button>
          <Button small icon="skip" onClick={skip}>
            Skip this step
          </Button>
        </div>
      )}
      {!goal && <Farewell onLeave={leave} />}
      <Problem refusal={refusal} />
    </section>
  );
}
