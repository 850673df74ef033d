import { useMemo, useState } from "preact/hooks";
import { SeatBadge } from "../ui/SeatBadge";
import { Segmented } from "../ui/Segmented";
import { nameOf } from "../ui/seats";
import type { Stats, Table } from "../wire.gen";
import { formatted, graphOf, hasChances, heightAt, type Measure, measured, measureNames } from "./graphs";
import { Plot, type Point } from "./Plot";

/** The course of a game, round by round. */
export function Charts({ stats, table }: { stats: Stats; table: Table }) {
  const { rounds } = stats;
  const [measure, setMeasure] = useState<Measure>("armies");
  const [index, setIndex] = useState(rounds.length - 1);
  const graph = useMemo(() => {
    const indexes = rounds.map(({ position }, i): Point => [position, i]);
    return graphOf(stats, measure, (position) => heightAt(indexes, position), 4);
  }, [stats, measure]);
  const measures: Measure[] = ["armies", "territories"];
  if (table.rules.weapons) measures.push("weapons");
  if (hasChances(stats)) measures.push("chance");

  const round = rounds[index];
  const when = index === rounds.length - 1 ? "At the end" : `Round ${round?.round}`;
  const readings = graph.series.map(({ seat }) => ({
    seat,
    name: nameOf(table.seats, seat),
    value: formatted(
      measured(
        round?.players.find((player) => player.seat === seat),
        measure,
      ),
      measure,
    ),
  }));
  return (
    <section class="end-charts panel" aria-labelledby="charts">
      <div class="end-heading">
        <h2 id="charts">Round by round</h2>
        <Segmented
          label="What to chart"
          segments={measures.map((value) => ({ value, content: measureNames[value] }))}
          value={measure}
          onChange={setMeasure}
        />
      </div>
      <div class="end-plot">
        <Plot
          hover
          graph={graph}
          label={`${measureNames[measure]} by round`}
          cursor={index}
          cursorText={`${when}: ${readings.map(({ name, value }) => `${name} ${value}`).join(", ")}`}
          onCursor={setIndex}
        />
      </div>
      <ul class="end-legend" aria-label="Readings">
        <li class="caption">{when}</li>
        {readings.map(({ seat, name, value }) => (
          <li key={seat}>
            <SeatBadge seat={seat} /> <bdi class="muted">{name}</bdi> <b>{value}</b>
          </li>
        ))}
      </ul>
    </section>
  );
}
