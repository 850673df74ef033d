import { useState } from "preact/hooks";
import { RuleLink } from "../../../features/rulebook/RuleLink";
import { useGeography } from "../../../map/geography";
import { armiesInWords, yieldOf } from "../../../table/numbers";
import { Button } from "../../../ui/Button";
import { count } from "../../../ui/words";
import { type Turn, useSession } from "../session";
import { Actions, Bar, Prompt } from "./Bar";
import { useMap } from "./hooks";
import { total, withRole } from "./places";
import { Salvo, type StageProps } from "./Salvo";

function ChooseTarget({ turn, launching, onPick, onBack }: StageProps) {
  const session = useSession();
  const { view, legal } = turn;
  const doomsday = legal.step === "doomsday";
  const enemies = launching.targets.filter((id) => view.territories[id]?.owner !== legal.seat);
  const coasts = Object.values(launching.reach ?? {})
    .flat()
    .filter((id) => enemies.includes(id));
  const defended = enemies.filter((id) => view.territories[id]?.cover);
  useMap({
    marks: {
      dim: true,
      roles: {
        ...withRole("involved", [...enemies, ...Object.keys(launching.sites)]),
        ...withRole("reach", coasts),
        ...withRole("defender", defended),
      },
    },
    onPick,
    onCancel: onBack,
  });
  const weapons = count(total(launching.sites), "weapon");
  const fallen = session.isYou(legal.seat) ? "you have" : `${session.nameOf(legal.seat)} has`;
  const kills = armiesInWords(yieldOf(session.numbers, launching.doubled));
  const effect = `${launching.doubled ? "First strike: each" : "Each"} that lands kills ${kills}.`;
  return (
    <Bar name={doomsday ? "doomsday" : "launch"}>
      <Prompt
        sign="missile"
        title={doomsday ? `Doomsday: ${fallen} fallen, with ${weapons} to fire` : `Pick a target for your ${weapons}`}
      >
        {doomsday && "Pick any bright territory. "}
        {effect} {defended.length > 0 && <span class="interceptor-text">Blue outlines have interceptors. </span>}
        {view.status.fog && "You can fire into the fog. "}
        {coasts.length > 0 && <span class="flare">Your submarines reach the dashed coasts. </span>}
        <RuleLink id={doomsday ? "T18" : launching.doubled ? "T9" : "T5"} />
      </Prompt>
      <Actions>
        {doomsday ? (
          <Button onClick={() => session.playWithCare(turn, "end")}>Cease fire</Button>
        ) : (
          <Button icon="back" onClick={onBack}>
            Combat
          </Button>
        )}
      </Actions>
    </Bar>
  );
}

/** Aiming and firing a salvo, in combat (T5) or on one's doomsday (T18). */
export function Launch({ turn }: { turn: Turn }) {
  const { isOcean } = useGeography();
  const session = useSession();
  const launching = turn.legal.launch ?? { targets: [], sites: {} };
  const inCombat = turn.legal.step === "combat";
  const [wanted, setTarget] = useState(inCombat ? session.aim.value.to : undefined);
  const target = launching.targets.find((id) => id === wanted);

  function onPick(place: string) {
    const site = Object.keys(launching.sites)[0];
    if (launching.targets.includes(place)) setTarget(place);
    else if (site && !isOcean(place)) session.explain(turn, `launch ${place} from ${site} 1`);
  }
  function leave() {
    setTarget(undefined);
    if (inCombat) session.aim.value = { ...session.aim.value, mode: "attack" };
  }

  if (!target) return <ChooseTarget {...{ turn, launching, onPick }} onBack={leave} />;
  const onBack = session.aim.value.to === target ? leave : () => setTarget(undefined);
  return <Salvo key={`${turn.position} ${target}`} {...{ turn, launching, target, onPick, onBack }} onFired={leave} />;
}
