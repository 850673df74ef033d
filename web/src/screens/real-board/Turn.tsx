import { useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { ruleSetName } from "../../ui/rules";
import type { Catalogue, RealBoardNote, RealBoardReport } from "../../wire.gen";
import { type Notebook, nameIn } from "./notebook";

/** A game as it stands, and the way to note what happens next. */
export interface Following {
  catalogue: Catalogue;
  kept: Notebook;
  report: RealBoardReport;
  busy: boolean;
  note: (note: RealBoardNote) => void;
}

function PickPlayer({ kept: { names }, report, busy, onPick }: Following & { onPick: (player: number) => void }) {
  const stillIn = names.map((_, i) => i + 1).filter((player) => !report.out?.includes(player));
  return (
    <div class="real-board-pairs">
      {stillIn.map((player) => (
        <Button key={player} small disabled={busy} onClick={() => onPick(player)}>
          {nameIn(names, player)}
        </Button>
      ))}
    </div>
  );
}

function headline({ kept: { names }, report: { winner, rollForLead, mover } }: Following): string {
  if (winner) return `${nameIn(names, winner)} wins`;
  return rollForLead ? "Roll for the lead. Who won?" : `${nameIn(names, mover)}’s turn`;
}

/** The round and whose turn it is. */
export function Turn({ onUndo, ...following }: Following & { onUndo: () => void }) {
  const { catalogue, kept, report, busy, note } = following;
  const [isAskingWho, setAskingWho] = useState(false);
  const isPlaying = !report.winner && !report.rollForLead;
  const putOut = (player: number) => {
    setAskingWho(false);
    note({ kind: "out", player });
  };
  return (
    <section class="real-board-turn panel" aria-label="Turn">
      <p class="caption">{ruleSetName(catalogue, { set: kept.rules, options: {} })}</p>
      <div role="status">
        <h1 class="wordmark">Round {report.round}</h1>
        <h2>{headline(following)}</h2>
      </div>
      {report.craters && isPlaying && <p class="muted">The toll in craters comes first.</p>}
      {report.rollForLead && <PickPlayer {...following} onPick={(player) => note({ kind: "lead", player })} />}
      {isPlaying && (
        <Button kind="primary" disabled={busy} onClick={() => note({ kind: "end" })}>
          End turn
        </Button>
      )}
      <div class="real-board-pairs">
        <Button small icon="undo" disabled={busy || kept.notes.length === 0} onClick={onUndo}>
          Undo
        </Button>
        <Button small icon="flag" disabled={!isPlaying} onClick={() => setAskingWho(true)}>
          Somebody is out
        </Button>
      </div>
      {isAskingWho && (
        <Dialog title="Who is out?" onClose={() => setAskingWho(false)}>
          <PickPlayer {...following} onPick={putOut} />
        </Dialog>
      )}
    </section>
  );
}
