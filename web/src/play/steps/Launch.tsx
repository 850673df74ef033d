import { useState } from "preact/hooks";
import { isOcean, placeName } from "../../map/geography";
import { RuleLink } from "../../rulebook/RuleLink";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { count } from "../../ui/words";
import type { Launching, SalvoPreview } from "../../wire.gen";
import { type Turn, useSession } from "../session";
import { Actions, Amount, Bar, Prompt } from "./Bar";
import { Console, ImpactText, SiteList } from "./Console";
import { useMap, usePreview } from "./hooks";
import { draw, flightsFrom, type Sites, sitesInNotation, total, withRole } from "./places";

/** The sites that reach a target. Submarines come first: they are no use for intercepting. */
function sitesInReach({ sites, reach = {} }: Launching, target: string): Sites {
  const reaching = Object.entries(sites).filter(([site]) => reach[site]?.includes(target) ?? !isOcean(site));
  return Object.fromEntries(reaching.sort(([a, m], [b, n]) => Number(isOcean(b)) - Number(isOcean(a)) || n - m));
}

function Forecast({ salvo: { unopposed, opposed } }: { salvo: SalvoPreview }) {
  return (
    <dl class="console-forecast" aria-live="polite">
      <dt>{opposed.intercepted > 0 ? "If none is intercepted" : "It cannot be intercepted"}</dt>
      <dd>
        <ImpactText impact={unopposed} />
      </dd>
      {opposed.intercepted > 0 && (
        <>
          <dt class="interceptor-text">
            If {opposed.intercepted} {opposed.intercepted === 1 ? "is" : "are"} shot down
          </dt>
          <dd>
            <ImpactText impact={opposed} />
          </dd>
        </>
      )}
    </dl>
  );
}

interface StageProps {
  turn: Turn;
  launching: Launching;
  onPick: (place: string) => void;
  onBack: () => void;
}

function Salvo({
  turn,
  launching,
  target,
  onPick,
  onBack,
  onFired,
}: StageProps & { target: string; onFired: () => void }) {
  const session = useSession();
  const ready = sitesInReach(launching, target);
  const { owner, armies = 0 } = turn.view.territories[target] ?? {};
  const [picked, setPicked] = useState<Sites>();
  const [doubled, setDoubled] = useState(true);
  const write = (sites: Sites) => `launch ${target} from ${sitesInNotation(sites)}${doubled ? "" : " undoubled"}`;
  const probe = usePreview(turn, write(draw(ready, 1)))?.salvo;
  const chosen = picked ?? draw(ready, probe?.toKill || 1);
  const move = probe && total(chosen) > 0 ? write(chosen) : undefined;
  const salvo = usePreview(turn, move)?.salvo;
  const cover = Object.keys(probe?.interceptors ?? {});

  useMap({
    marks: {
      dim: true,
      roles: { ...withRole("choice", Object.keys(ready)), ...withRole("cover", cover), [target]: "struck" },
      flights: flightsFrom(chosen, target, "planned"),
      focus: [target, ...cover],
    },
    onPick(place, alternate) {
      const available = ready[place];
      if (!available) return onPick(place);
      setPicked({ ...chosen, [place]: Math.max(0, Math.min(available, (chosen[place] ?? 0) + (alternate ? -1 : 1))) });
    },
    onCancel: onBack,
  });

  const fire = async () => move && (await session.playWithCare(turn, move)) && onFired();
  return (
    <Bar name="salvo">
      <Prompt
        lead={
          <span class="flare">
            <Icon name="missile" size={30} />
          </span>
        }
        title={`Aiming at ${placeName(target)}`}
      >
        A launch cannot be undone. Pick another territory to aim elsewhere.
      </Prompt>
      <Console
        banner={turn.legal.step === "doomsday" ? "Doomsday" : "Launch control"}
        title={`${placeName(target)}: ${count(armies, "army")} of ${session.isYou(owner) ? "your own" : `${session.nameOf(owner)}’s`}`}
        target={target}
        actions={
          <>
            <Button onClick={onBack}>Back</Button>
            <Button kind="primary" disabled={!move} onClick={fire}>
              Fire {total(chosen)}
            </Button>
          </>
        }
      >
        <Amount
          label="Weapons"
          value={total(chosen)}
          min={1}
          max={total(ready)}
          onChange={(n) => setPicked(draw(ready, n))}
        />
        {salvo && <Forecast salvo={salvo} />}
        {probe && cover.length > 0 && (
          <p class="muted">
            It takes {probe.toKill} to kill every army, or {probe.toKillOpposed} to be sure of it. <RuleLink id="T6" />
          </p>
        )}
        {launching.doubled && (
          <label class="console-option">
            <input type="checkbox" checked={doubled} onChange={() => setDoubled(!doubled)} />
            First strike: each weapon that lands kills two
          </label>
        )}
        <SiteList caption="Fired from" {...{ ready, chosen }} most={total(ready)} onChange={setPicked} />
      </Console>
    </Bar>
  );
}

function ChooseTarget({ turn, launching, onPick, onBack }: StageProps) {
  const session = useSession();
  const { view, legal } = turn;
  const doomsday = legal.step === "doomsday";
  const enemies = launching.targets.filter((id) => view.territories[id]?.owner !== legal.seat);
  const coasts = Object.values(launching.reach ?? {})
    .flat()
    .filter((id) => enemies.includes(id));
  const covered = enemies.filter((id) => view.territories[id]?.cover);
  useMap({
    marks: {
      dim: true,
      roles: {
        ...withRole("involved", [...enemies, ...Object.keys(launching.sites)]),
        ...withRole("reach", coasts),
        ...withRole("cover", covered),
      },
    },
    onPick,
    onCancel: onBack,
  });
  const weapons = count(total(launching.sites), "weapon");
  return (
    <Bar name={doomsday ? "doomsday" : "launch"}>
      <Prompt
        lead={
          <span class="flare">
            <Icon name="missile" size={34} />
          </span>
        }
        title={doomsday ? `Doomsday: you have fallen, with ${weapons} to fire` : `Pick a target for your ${weapons}`}
      >
        {doomsday
          ? "Pick any bright territory. "
          : launching.doubled
            ? "First strike: each that lands kills two. "
            : "Each that lands kills one army. "}
        {covered.length > 0 && <span class="interceptor-text">Blue outlines have interceptors. </span>}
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
