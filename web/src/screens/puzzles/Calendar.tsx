import { useState } from "preact/hooks";
import { Link } from "../../router";
import { IconButton } from "../../ui/Button";
import { classes } from "../../ui/classes";
import type { PuzzleList } from "../../wire.gen";
import { dateInWords, dayOf, idOfDay, puzzlePath, resultInWords } from "./words";

/** The daily puzzles come round again after a year. */
const mostMonthsBack = 12;

/** A month of daily puzzles, up to today's, with those that are solved. Its weeks begin on Monday. */
export function Calendar({ list: { today, results } }: { list: PuzzleList }) {
  const now = dayOf(today.id);
  // On the first of a month, all the earlier days are in the last.
  const [monthsBack, setMonthsBack] = useState(now.getDate() === 1 ? 1 : 0);
  const dayInMonth = (day: number) => new Date(now.getFullYear(), now.getMonth() - monthsBack, day, 12);
  const first = dayInMonth(1);
  const days = Array.from({ length: 31 }, (_, i) => dayInMonth(i + 1)).filter(
    (day) => day.getMonth() === first.getMonth(),
  );
  return (
    <section class="calendar panel" aria-label="Earlier days">
      <header>
        <IconButton
          icon="back"
          label="The month before"
          disabled={monthsBack === mostMonthsBack}
          onClick={() => setMonthsBack(monthsBack + 1)}
        />
        <h2 aria-live="polite">
          <span class="caption">Earlier days</span>
          {first.toLocaleDateString("en-GB", { month: "long", year: "numeric" })}
        </h2>
        <IconButton
          class="calendar-later"
          icon="back"
          label="The month after"
          disabled={monthsBack === 0}
          onClick={() => setMonthsBack(monthsBack - 1)}
        />
      </header>
      <div class="calendar-days">
        {[..."MTWTFSS"].map((letter, i) => (
          <span key={i} class="caption" aria-hidden="true">
            {letter}
          </span>
        ))}
        {days.map((day) => {
          const id = idOfDay(day);
          const result = results[id];
          const style = { gridColumn: ((day.getDay() + 6) % 7) + 1 };
          const label = [dateInWords(id), result && resultInWords(result)].filter(Boolean).join(": ");
          return id > today.id ? (
            <span key={id} class="calendar-to-come" style={style} aria-hidden="true" data-day={day.getDate()} />
          ) : (
            <Link
              key={id}
              href={puzzlePath(id)}
              class={classes(result?.solved ? "is-solved" : result && "is-tried")}
              style={style}
              title={label}
              aria-label={label}
              aria-current={id === today.id && "date"}
            >
              {day.getDate()}
            </Link>
          );
        })}
      </div>
    </section>
  );
}
