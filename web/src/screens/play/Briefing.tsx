import { readMark } from "../../table/readMarks";
import type { Visit } from "../../table/visit";
import { IconButton } from "../../ui/Button";

/** What the author of a position that has no goal says of it, until that has been read. */
export function Briefing({ visit: { table, connection } }: { visit: Visit }) {
  const [isRead, markRead] = readMark("briefing", connection.key);
  if (!table.scenario?.briefing || isRead) return null;
  return (
    <section class="coach panel" aria-label="Briefing">
      <header>
        <h2 dir="auto">{table.scenario.title ?? "Briefing"}</h2>
        <IconButton icon="close" label="Close the briefing" onClick={() => markRead(1)} />
      </header>
      <p dir="auto">{table.scenario.briefing}</p>
    </section>
  );
}
