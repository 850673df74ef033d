import { useState } from "preact/hooks";
import { RuleLink } from "../../../features/rulebook/RuleLink";
import { useGeography } from "../../../map/geography";
import { armiesInWords, yieldOf } from "../../../table/numbers";
import { Button } from "../../../ui/Button";
import { count } from "../../../ui/words";
import type { Launching } from "../../../wire.gen";
import { type Turn, useSession } from "../session";
import { amend, draftAt, toggle } from "../strike-plan/draft";
import { Groups } from "../strike-plan/Groups";
import { planMarks } from "../strike-plan/marks";
import { Outcome } from "../strike-plan/Outcome";
import { SalvoList } from "../strike-plan/SalvoList";
import { type Halt, type Strike, strikesOf } from "../strike-plan/strikes";
import { type Planning, usePlan } from "../strike-plan/usePlan";
import { Bar, Prompt } from "./Bar";
import { Console } from "./Console";
import { useMap } from "./hooks";
import { adjust, total } from "./places";
import { Salvo, useSalvo } from "./Salvo";

interface PartProps {
  turn: Turn;
  launching: Launching;
  planning: Planning;
}

/** What the map shows, for one who has yet to pick a target. */
function Legend({ turn: { view, legal }, launching: { doubled, targets, reach = {} } }: PartProps) {
  const { numbers } = useSession();
  const isRivals = (id: string) => view.territories[id]?.owner !== legal.seat;
  return (
    <p class="muted">
      {doubled ? "First strike: each" : "Each"} that lands kills {armiesInWords(yieldOf(numbers, doubled))}.{" "}
      {targets.some((id) => isRivals(id) && view.territories[id]?.cover) && (
        <span class="interceptor-text">A blue shield counts the interceptors that cover a territory. </span>
      )}
      {view.status.fog && "You can fire into the fog. "}
      {Object.values(reach).flat().some(isRivals) && (
        <span class="flare">Your submarines reach the dashed coasts. </span>
      )}
      <RuleLink id={legal.step === "doomsday" ? "T18" : doubled ? "T9" : "T5"} />
    </p>
  );
}

function Doubling({ planning: { draft, setDraft } }: PartProps) {
  const { doubledYield } = useSession().numbers;
  const { undoubled } = draft;
  return (
    <label class="console-option">
      <input type="checkbox" checked={!undoubled} onChange={() => setDraft({ ...draft, undoubled: !undoubled })} />
      First strike: each weapon that lands kills {armiesInWords(doubledYield)}
    </label>
  );
}

function Mending({ planning: { draft, setDraft } }: PartProps) {
  const { mendsItself } = draft;
  return (
    <label class="console-option">
      <input type="checkbox" checked={mendsItself} onChange={() => setDraft({ ...draft, mendsItself: !mendsItself })} />
      Make up for interceptions without asking
    </label>
  );
}

function Stopped({ halt, turn: { view } }: PartProps & { halt: Halt }) {
  const { placeName } = useGeography();
  if ("trouble" in halt) return <p role="alert">{halt.trouble} This is what is left of the plan.</p>;
  const { hidden, armies = 0 } = view.territories[halt.survivor] ?? {};
  return (
    <p role="alert">
      <b class="interceptor-text">
        Intercepted: {placeName(halt.survivor)} {hidden ? "still stands" : `still has ${count(armies, "army")}`}.
      </b>{" "}
      The mended plan fires at it again.
    </p>
  );
}

/** The console's banner and title. */
function useHeadings({ turn: { view, legal }, launching, planning: { draft, plan } }: PartProps, halt?: Halt) {
  const { placeName } = useGeography();
  const { isYou, nameOf } = useSession();
  const { seat, step } = legal;
  const weapons = count(total(launching.sites), "weapon");
  const doomsday = isYou(seat) ? "Doomsday" : `Doomsday: ${nameOf(seat)} fires`;
  const banner = halt ? "Strike stopped" : step === "doomsday" ? doomsday : "Launch control";
  const [first, second] = draft.targets;
  if (!first) {
    const fallen = `Doomsday: ${isYou(seat) ? "you have" : `${nameOf(seat)} has`} fallen, with ${weapons} to fire`;
    return { banner, title: step === "doomsday" ? fallen : `Pick targets for your ${weapons}` };
  }
  if (second || halt) return { banner, title: `${plan?.assigned ?? 0} of ${total(launching.sites)} assigned` };
  const { owner, armies = 0, hidden } = view.territories[first.target] ?? {};
  const whose = isYou(owner) ? "your own" : `${nameOf(owner)}’s`;
  return {
    banner,
    title: `${placeName(first.target)}: ${hidden ? "hidden by fog" : `${count(armies, "army")} of ${whose}`}`,
  };
}

interface LaunchProps {
  turn: Turn;
  launching: Launching;
  /** A strike that has halted, and is to be mended. */
  stopped?: Strike;
}

/** Planning and firing a strike of one salvo or many, in combat (T5) or on one's doomsday (T18). */
export function Launch({ turn, launching, stopped }: LaunchProps) {
  const { isOcean, placeName } = useGeography();
  const session = useSession();
  const { seat, step } = turn.legal;
  const inBattle = step === "combat" ? launching.targets.filter((id) => id === session.aim.value.to) : [];
  const planning = usePlan(turn, stopped?.draft ?? draftAt(...inBattle), launching.targets);
  const { draft, setDraft, plan } = planning;
  const parts = { turn, launching, planning };
  const targets = draft.targets.map(({ target }) => target);
  const isLone = targets.length === 1 && !stopped;
  const [opened, setOpened] = useState<string>();
  const open = isLone ? targets[0] : targets.find((target) => target === opened);
  const salvo = useSalvo(launching, planning, open);
  // The map holds still while targets are picked on it, and moves only to those that are chosen in the console.
  const [focus, setFocus] = useState(stopped?.halt ? targets.slice(0, 1) : inBattle);

  function onOpen(target?: string) {
    setOpened(target);
    if (target) setFocus([target]);
  }
  function onPick(place: string, alternate: boolean) {
    const site = Object.keys(launching.sites)[0];
    if (salvo?.ready[place] && place !== open) {
      const sites = adjust(salvo.chosen, salvo.ready, place, alternate ? -1 : 1);
      setDraft(amend(draft, { target: salvo.target, sites }));
    } else if (launching.targets.includes(place)) {
      // The planner shares weapons out among several targets, which is just what some puzzles ask of the player.
      const kept = session.isPuzzle && !targets.includes(place) ? { ...draft, targets: [] } : draft;
      if (!alternate || targets.includes(place)) setDraft(toggle(kept, [place]));
    } else if (site && !isOcean(place)) session.explain(turn, `launch ${place} from ${site} 1`);
  }
  function leave() {
    setDraft(draftAt());
    if (step === "combat") session.aim.value = { ...session.aim.value, mode: "attack" };
  }
  function onBack() {
    if (stopped) strikesOf(session.connection).callOff(seat);
    if (stopped || targets.length === 0 || targets.join() === inBattle.join()) leave();
    else setDraft({ ...draft, targets: [] });
  }
  useMap({
    marks: { ...planMarks(turn, launching, planning, open, Object.keys(salvo?.ready ?? {})), focus },
    onPick,
    onCancel: onBack,
  });

  const weapons = isLone && salvo ? salvo.weapons : targets.length > 0 ? (plan?.assigned ?? 0) : 0;
  const actions = (
    <>
      {step === "doomsday" && targets.length === 0 && !stopped ? (
        <Button onClick={() => session.playWithCare(turn, "end")}>Cease fire</Button>
      ) : (
        <Button onClick={onBack}>{stopped ? "Call it off" : "Back"}</Button>
      )}
      <Button kind="primary" disabled={weapons === 0} onClick={async () => (await planning.fire()) && leave()}>
        Fire {weapons || ""}
      </Button>
    </>
  );
  const controls = salvo && <Salvo salvo={salvo} onChange={(order) => setDraft(amend(draft, order))} />;
  const isMany = targets.length > 0 && !isLone;
  const aiming = isLone
    ? `Aiming at ${placeName(open ?? "")}`
    : `Aiming at ${count(targets.length, "territory", "territories")}`;
  return (
    <Bar name="launch">
      <Prompt
        sign="missile"
        title={targets.length > 0 ? aiming : session.isPuzzle ? "Pick a target" : "Pick one target, or many"}
      >
        {session.isPuzzle
          ? "In a puzzle you fire one salvo at a time."
          : "Pick a territory to add it to the strike, and again to spare it. A launch cannot be undone."}
      </Prompt>
      <Console {...useHeadings(parts, stopped?.halt)} actions={actions}>
        {stopped?.halt && <Stopped {...parts} halt={stopped.halt} />}
        {isLone && controls}
        {isLone && launching.doubled && <Doubling {...parts} />}
        {!stopped && !session.isPuzzle && <Groups planning={planning} onAim={setFocus} />}
        {targets.length === 0 && <Legend {...parts} />}
        {isMany && plan && <Outcome plan={plan} />}
        {isMany && (stopped || plan?.mostStopped || turn.view.status.fog) && <Mending {...parts} />}
        {isMany && launching.doubled && <Doubling {...parts} />}
        {isMany && (
          <SalvoList view={turn.view} {...{ planning, open }} onOpen={onOpen}>
            {controls}
          </SalvoList>
        )}
      </Console>
    </Bar>
  );
}
