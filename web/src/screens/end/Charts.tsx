import { useMemo, useState } from "preact/hooks";
import { sidesOf } from "../../table/sides";
import { SeatBadge } from "../../ui/SeatBadge";
import { Segmented } from "../../ui/Segmented";
import { nameOf } from "../../ui/seats";
import { capitalize } from "../../ui/words";
import type { Stats, Table } from "../../wire.gen";
import { formatted, graphOf, type Measure, measuresOf, readingAt, roundIndex } from "./graphs";
import { Plot } from "./Plot";

/** The course of a game, round by round. */
export function Charts({ stats, table }: { stats: Stats; table: Table }) {
  const { rounds } = stats;
  const [measure, setMeasure] = useState<Measure>(stats.chances ? "chance" : "armies");
  const [index, setIndex] = useState(rounds.length - 1);
  const graph = useMemo(() => graphOf(stats, measure, (position) => roundIndex(stats, position), 4), [stats, measure]);
  const when = index === rounds.length - 1 ? "At the end" : `Round ${rounds[index]?.round}`;
  const seats = graph.series.map(({ seat }) => seat);
  // A team has one chance.
  const groups = measure === "chance" ? sidesOf(table.rules, seats) : seats.map((seat) => [seat]);
  const readings = groups.map((group) => ({
    group,
    name: group.map((seat) => nameOf(table.seats, seat)).join(" and "),
    value: formatted(readingAt(graph.series.find(({ seat }) => seat === group[0])?.points ?? [], index), measure),
  }));
  return (
    <section class="end-charts panel" aria-labelledby="charts">
      <div class="end-heading">
        <h2 id="charts">Round by round</h2>
        <Segmented
          label="What to chart"
          segments={measuresOf(table.rules, stats).map((value) => ({ value, content: capitalize(value) }))}
          value={measure}
          onChange={setMeasure}
        />
      </div>
      <div class="end-plot">
        <Plot
          hover
          graph={graph}
          label={`${capitalize(measure)} by round`}
          cursor={index}
          cursorText={`${when}: ${readings.map(({ name, value }) => `${name} ${value}`).join(", ")}`}
          onCursor={setIndex}
        />
      </div>
      <ul class="end-legend" aria-label="Readings">
        <li class="caption">{when}</li>
        {readings.map(({ group, name, value }) => (
          <li key={group[0]}>
            {group.map((seat) => (
              <SeatBadge key={seat} seat={seat} />
            ))}{" "}
            <bdi class="muted">{name}</bdi> <b>{value}</b>
          </li>
        ))}
      </ul>
    </section>
  );
}
