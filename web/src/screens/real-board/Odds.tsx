import { useEffect, useState } from "preact/hooks";
import { backend, refusalOf } from "../../backend";
import { Problem } from "../../ui/attempt";
import { preference } from "../../ui/preference";
import { Segmented } from "../../ui/Segmented";
import { Setting, Switch } from "../../ui/Setting";
import { Stepper } from "../../ui/Stepper";
import { count, percent } from "../../ui/words";
import type { ApiError, Battle, RealBoardReport, SalvoOutcome, SalvoOutlook } from "../../wire.gen";
import { type Notebook, queryOf } from "./notebook";

/** The defenders of a battle are also the armies under a salvo, since one is often weighed against the other. */
const asked = preference("real-board-odds", {
  kind: "battle",
  attackers: 5,
  defenders: 3,
  weapons: 3,
  interceptors: 0,
  undoubled: false,
});

const ask = (change: Partial<typeof asked.value>) => {
  asked.value = { ...asked.value, ...change };
};

function BattleOdds({ win, attackerLosses, defenderLosses, roll, triple }: Battle) {
  const outcomes = roll.map(({ killed, lost, chance }) => {
    const what = killed && lost ? "one each" : killed ? `kill ${killed}` : `lose ${lost}`;
    return `${what} (${percent(chance)})`;
  });
  return (
    <>
      <p>
        <strong>{percent(win)}</strong> to conquer
      </p>
      <p>
        Expect to lose {attackerLosses.toFixed(1)} and kill {defenderLosses.toFixed(1)}.
      </p>
      <p class="muted">Next roll: {[...outcomes, ...(triple ? [`triple (${percent(triple)})`] : [])].join(", ")}.</p>
    </>
  );
}

const left = ({ survivors }: SalvoOutcome) => `${survivors ? count(survivors, "army") : "nobody"} left`;

function SalvoOdds({ opposed, unopposed }: SalvoOutlook) {
  return (
    <>
      <p>
        <strong>{opposed.killed} killed</strong> {left(opposed)}
      </p>
      <p>It takes a salvo of {opposed.toKill} to kill them all.</p>
      {opposed.stopped > 0 && (
        <p class="muted">
          That is with {opposed.stopped} shot down. With none: {unopposed.killed} killed, {left(unopposed)}.
        </p>
      )}
    </>
  );
}

/** The odds of a battle or a salvo, at this point of the game. */
export function Odds({ kept, report: { weapons: armed, maxPieces } }: { kept: Notebook; report: RealBoardReport }) {
  const question = asked.value;
  const { attackers, defenders, weapons, interceptors, undoubled } = question;
  const isSalvo = Boolean(armed) && question.kind === "salvo";
  const [answer, setAnswer] = useState<{ report?: RealBoardReport; refusal?: ApiError }>({});
  useEffect(() => {
    let isWanted = true;
    const about = isSalvo
      ? { salvo: { weapons, interceptors, armies: defenders, undoubled } }
      : { battle: { attackers, defenders } };
    backend.realBoard({ ...queryOf(kept), ...about }).then(
      (report) => isWanted && setAnswer({ report }),
      (thrown) => isWanted && setAnswer({ refusal: refusalOf(thrown) }),
    );
    return () => {
      isWanted = false;
    };
  }, [kept, question]);
  const row = (field: "attackers" | "defenders" | "weapons" | "interceptors", name: string, summary?: string) => (
    <Setting key={field} {...{ name, summary }}>
      <Stepper
        label={name}
        value={question[field]}
        min={field === "interceptors" ? 0 : 1}
        max={maxPieces}
        onChange={(n) => ask({ [field]: n })}
      />
    </Setting>
  );
  const kinds = [
    { value: "battle", content: "Battle" },
    { value: "salvo", content: "Salvo" },
  ];
  return (
    <section class="real-board-odds panel" aria-labelledby="odds">
      <header>
        <h2 id="odds">Odds</h2>
        {armed && (
          <Segmented label="Odds of" segments={kinds} value={question.kind} onChange={(kind) => ask({ kind })} />
        )}
      </header>
      <div class="real-board-answer" role="status">
        {answer.report?.battle && <BattleOdds {...answer.report.battle} />}
        {answer.report?.salvo && <SalvoOdds {...answer.report.salvo} />}
        <Problem refusal={answer.refusal} />
      </div>
      {isSalvo ? row("weapons", "Weapons") : row("attackers", "Attackers", "Not the one left behind.")}
      {row("defenders", "Defenders")}
      {isSalvo && row("interceptors", "Interceptors", "His weapons in range.")}
      {isSalvo && armed?.mayDouble && (
        <Switch
          name="Doubled"
          summary="By the first strike."
          on={!undoubled}
          onChange={(on) => ask({ undoubled: !on })}
        />
      )}
    </section>
  );
}
