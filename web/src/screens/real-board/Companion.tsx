import { useEffect, useState } from "preact/hooks";
import { backend } from "../../backend";
import { Problem, useAttempt } from "../../ui/attempt";
import { Button } from "../../ui/Button";
import type { Catalogue, RealBoardReport } from "../../wire.gen";
import { type Notebook, notebook, queryOf } from "./notebook";
import { Odds } from "./Odds";
import { type Following, Turn } from "./Turn";
import { Weapons } from "./Weapons";

interface CompanionProps {
  catalogue: Catalogue;
  kept: Notebook;
  onNewGame: () => void;
}

/** A game in hand. A change to its notes is kept only once the rules have accepted it. */
export function Companion({ catalogue, kept, onNewGame }: CompanionProps) {
  const [report, setReport] = useState<RealBoardReport>();
  const { run, busy, refusal } = useAttempt();
  const keep = (next: Notebook) =>
    run(async () => {
      setReport(await backend.realBoard(queryOf(next)));
      notebook.value = next;
    });
  useEffect(() => void keep(kept), []);
  const following: Following | undefined = report && {
    ...{ catalogue, kept, report, busy },
    note: (note) => keep({ ...kept, notes: [...kept.notes, note] }),
  };
  return (
    <>
      <div class="real-board-game">
        {following && <Turn {...following} onUndo={() => keep({ ...kept, notes: kept.notes.slice(0, -1) })} />}
        <Problem refusal={refusal} />
        {refusal && !report && <Button onClick={() => keep(kept)}>Try again</Button>}
        {following && report?.weapons && <Weapons {...following} weapons={report.weapons} />}
      </div>
      {report && <Odds kept={kept} report={report} />}
      <Button small class="real-board-again" icon="restart" onClick={onNewGame}>
        New game
      </Button>
    </>
  );
}
