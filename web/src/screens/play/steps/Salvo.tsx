import { useState } from "preact/hooks";
import { type Geography, useGeography } from "../../../map/geography";
import { armiesInWords } from "../../../table/numbers";
import { Button } from "../../../ui/Button";
import { count } from "../../../ui/words";
import type { Launching } from "../../../wire.gen";
import { type Turn, useSession } from "../session";
import { Amount, Bar, Prompt } from "./Bar";
import { Console, SiteList } from "./Console";
import { useMap, usePreview } from "./hooks";
import { adjust, draw, flightsFrom, type Sites, sitesInNotation, sortSites, total, withRole } from "./places";
import { SalvoForecast } from "./SalvoForecast";

/** The sites that reach a target. Submarines come first: they are no use for intercepting. */
function sitesInReach({ sites, reach = {} }: Launching, target: string, { isOcean }: Geography): Sites {
  const reaching = Object.entries(sites).filter(([site]) => reach[site]?.includes(target) ?? !isOcean(site));
  return sortSites(Object.fromEntries(reaching), (site) => Number(isOcean(site)));
}

export interface StageProps {
  turn: Turn;
  launching: Launching;
  onPick: (place: string) => void;
  onBack: () => void;
}

type SalvoProps = StageProps & { target: string; onFired: () => void };

/** A salvo being planned, which the map shows and can change. At first it is just enough to kill every army. */
function usePlan({ turn, launching, target, onPick, onBack }: SalvoProps) {
  const ready = sitesInReach(launching, target, useGeography());
  const [picked, setPicked] = useState<Sites>();
  const [doubled, setDoubled] = useState(true);
  const write = (sites: Sites) => `launch ${target} from ${sitesInNotation(sites)}${doubled ? "" : " undoubled"}`;
  const probe = usePreview(turn, write(draw(ready, 1)))?.salvo;
  const chosen = picked ?? draw(ready, Math.max(1, probe?.toKill ?? 1));
  const defenders = Object.keys(probe?.interceptors ?? {});
  useMap({
    marks: {
      dim: true,
      roles: { ...withRole("choice", Object.keys(ready)), ...withRole("defender", defenders), [target]: "struck" },
      flights: flightsFrom(chosen, target, "planned"),
      focus: [target, ...defenders],
    },
    onPick: (place, alternate) =>
      ready[place] ? setPicked(adjust(chosen, ready, place, alternate ? -1 : 1)) : onPick(place),
    onCancel: onBack,
  });
  return {
    ready,
    chosen,
    setPicked,
    doubled,
    setDoubled,
    move: probe && total(chosen) > 0 ? write(chosen) : undefined,
  };
}

/** How many weapons to fire at a target, from where, and what they would do. */
export function Salvo(props: SalvoProps) {
  const { placeName } = useGeography();
  const { turn, launching, target, onBack, onFired } = props;
  const session = useSession();
  const { ready, chosen, setPicked, doubled, setDoubled, move } = usePlan(props);
  const salvo = usePreview(turn, move)?.salvo;
  const { owner, armies = 0, hidden } = turn.view.territories[target] ?? {};
  const whose = session.isYou(owner) ? "your own" : `${session.nameOf(owner)}’s`;
  const { seat } = turn.legal;
  const doomsday = session.isYou(seat) ? "Doomsday" : `Doomsday: ${session.nameOf(seat)} fires`;
  const fire = async () => move && (await session.playWithCare(turn, move)) && onFired();
  return (
    <Bar name="salvo">
      <Prompt sign="missile" title={`Aiming at ${placeName(target)}`}>
        A launch cannot be undone. Pick another territory to aim elsewhere.
      </Prompt>
      <Console
        banner={turn.legal.step === "doomsday" ? doomsday : "Launch control"}
        title={`${placeName(target)}: ${hidden ? "hidden by fog" : `${count(armies, "army")} of ${whose}`}`}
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
        {salvo && <SalvoForecast salvo={salvo} />}
        {launching.doubled && (
          <label class="console-option">
            <input type="checkbox" checked={doubled} onChange={() => setDoubled(!doubled)} />
            First strike: each weapon that lands kills {armiesInWords(session.numbers.doubledYield)}
          </label>
        )}
        <SiteList caption="Fired from" {...{ ready, chosen }} most={total(ready)} onChange={setPicked} />
      </Console>
    </Bar>
  );
}
