import { Link } from "../../router";
import { startTable } from "../../table/start";
import { Problem, useAttempt } from "../../ui/attempt";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { ruleSetName } from "../../ui/rules";
import type { Catalogue } from "../../wire.gen";
import { Emblem } from "./Emblem";

/** The guided first games, each named after its rule set, and the way to the puzzles. */
export function Lessons({ catalogue }: { catalogue: Catalogue }) {
  const { run, busy, refusal } = useAttempt();
  return (
    <section class="home-lessons panel" aria-labelledby="lessons">
      <h2 id="lessons">New to the bomb?</h2>
      <p class="muted">If you know Risk, a short guided game teaches the rest.</p>
      {catalogue.lessons.map((lesson) => (
        <Button key={lesson} small disabled={busy} onClick={() => run(() => startTable({ lesson }))}>
          <Emblem set={lesson} size={22} />
          Learn {ruleSetName(catalogue, { set: lesson, options: {} })}
        </Button>
      ))}
      <Link class="home-puzzles" href="/puzzles">
        <Icon name="bulb" size={18} />
        <b>Puzzles</b> <span class="muted">Tactics, and one a day</span>
        <Icon name="arrow" size={16} />
      </Link>
      <Problem refusal={refusal} />
    </section>
  );
}
