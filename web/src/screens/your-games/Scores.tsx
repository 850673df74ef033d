import { count } from "../../ui/words";
import type { Group, Score } from "../../wire.gen";

interface ScoresProps {
  heading: string;
  note?: string;
  scores: Score[];
  nameOf?: (name: string) => string;
  /** The headings of the two counts. */
  counts?: [won: string, lost: string];
}

/** A panel of games played, won and lost. It is not shown without any. */
export function Scores({ heading, note, scores, nameOf = String, counts = ["Won", "Lost"] }: ScoresProps) {
  if (scores.length === 0) return null;
  return (
    <section class="scores panel">
      <h2>
        <bdi>{heading}</bdi> <small class="muted">{note}</small>
      </h2>
      <table class="standings" aria-label={heading}>
        <tr>
          <td />
          {["Played", ...counts].map((name) => (
            <th key={name} scope="col">
              {name}
            </th>
          ))}
        </tr>
        {scores.map(({ name = "", played, won, lost }, i) => (
          <tr key={i}>
            <th scope="row">
              <bdi>{nameOf(name)}</bdi>
            </th>
            <td>{played}</td>
            <td>{won}</td>
            <td>{lost}</td>
          </tr>
        ))}
      </table>
    </section>
  );
}

/** A group's standings over its rematches. */
export function GroupScores({ group: { title, games, scores } }: { group: Group }) {
  return <Scores heading={title ?? "Standings"} note={`after ${count(games, "game")}`} scores={scores} />;
}
