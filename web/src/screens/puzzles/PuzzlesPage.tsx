import { useEffect } from "preact/hooks";
import { arrivals, currentFragment, Link } from "../../router";
import { Problem } from "../../ui/attempt";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { Icon } from "../../ui/Icon";
import { Masthead } from "../../ui/Masthead";
import { count } from "../../ui/words";
import type { Catalogue, Chapter, PuzzleList } from "../../wire.gen";
import { Calendar } from "./Calendar";
import { usePuzzles } from "./list";
import { ShareButton } from "./Share";
import { dateInWords, nextPuzzle, puzzlePath, resultInWords } from "./words";

function Today({ list, catalogue }: { list: PuzzleList; catalogue: Catalogue }) {
  const { today, results, streak, longestStreak } = list;
  const result = results[today.id];
  return (
    <section class="puzzles-today panel" aria-label="Today’s puzzle">
      <p class="caption">Today’s puzzle · {dateInWords(today.id)}</p>
      <h2>{today.title}</h2>
      <p class="muted">{result ? `${resultInWords(result)}.` : "A moment from a game, the same for everybody."}</p>
      {longestStreak > 0 && (
        <p>
          <b>{count(streak, "day")} in a row.</b> <span class="muted">Your best is {longestStreak}.</span>
        </p>
      )}
      <div class="puzzles-actions">
        <Link class={classes("button", !result?.solved && "button-primary")} href={puzzlePath(today.id)}>
          {result?.solved ? "Play it again" : "Solve it"}
        </Link>
        {result?.solved && <ShareButton id={today.id} {...{ list, catalogue }} />}
      </div>
    </section>
  );
}

function ChapterCard({ chapter, number, list }: { chapter: Chapter; number: number; list: PuzzleList }) {
  const next = nextPuzzle(list);
  return (
    <section id={`chapter-${chapter.id}`} class="chapter panel" aria-label={chapter.title}>
      <h3>
        <span>{number}</span> {chapter.title}
      </h3>
      <p class="muted">{chapter.summary}</p>
      <ol>
        {chapter.puzzles.map(({ id, title }) => {
          const result = list.results[id];
          return (
            <li key={id}>
              <Link href={puzzlePath(id)} class={classes(result?.solved ? "is-solved" : result && "is-tried")}>
                <i>{result?.solved && <Icon name="check" size={14} />}</i>
                <b>{title}</b>
                {result ? (
                  <span class="muted">{resultInWords(result)}</span>
                ) : (
                  id === next?.id && <span class="chapter-next caption">Next</span>
                )}
              </Link>
            </li>
          );
        })}
      </ol>
    </section>
  );
}

function Puzzles({ list, catalogue }: { list: PuzzleList; catalogue: Catalogue }) {
  const all = list.chapters.flatMap(({ puzzles }) => puzzles);
  const solved = all.filter(({ id }) => list.results[id]?.solved).length;
  useEffect(() => {
    const chapter = document.getElementById(`chapter-${currentFragment()}`);
    chapter?.scrollIntoView({ block: "center" });
    chapter?.querySelector("a")?.focus({ preventScroll: true });
  }, [arrivals.value]);
  return (
    <>
      <Today {...{ list, catalogue }} />
      <div class="puzzles-chapters">
        <header>
          <h2>Tactics, from easy to hard</h2>
          <p class="muted">
            {solved} of {all.length} solved
          </p>
        </header>
        {list.chapters.map((chapter, i) => (
          <ChapterCard key={chapter.id} number={i + 1} {...{ chapter, list }} />
        ))}
      </div>
      <Calendar list={list} />
    </>
  );
}

/** Today's puzzle, the chapters and the earlier days, with what the player has solved. */
export default function PuzzlesPage({ catalogue }: { catalogue: Catalogue }) {
  const { list, refusal, load } = usePuzzles();
  return (
    <>
      <Masthead caption="Puzzles">
        <Link class="button button-small" href="/">
          New game
        </Link>
      </Masthead>
      <main class="puzzles">
        <h1 class="visually-hidden">Puzzles</h1>
        {list ? <Puzzles {...{ list, catalogue }} /> : <Problem refusal={refusal} />}
        {!list && refusal && <Button onClick={load}>Try again</Button>}
      </main>
    </>
  );
}
