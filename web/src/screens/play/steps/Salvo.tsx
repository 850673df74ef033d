import { useGeography } from "../../../map/geography";
import type { Launching, PlannedSalvo, TargetOrder } from "../../../wire.gen";
import type { Planning } from "../strike-plan/usePlan";
import { Amount } from "./Bar";
import { SiteList } from "./Console";
import { type Sites, sortSites, total } from "./places";
import { FollowUpText, SalvoForecast } from "./SalvoForecast";

/** One salvo of a plan, as it can be changed. */
interface OpenSalvo {
  target: string;
  /** The weapons that reach the target, less those that the player has named for another. */
  ready: Sites;
  chosen: Sites;
  weapons: number;
  planned?: PlannedSalvo;
}

/** What the player has set is shown at once, and the rest when the app has planned it. */
export function useSalvo(
  { sites, reach = {} }: Launching,
  { draft, plan }: Planning,
  target?: string,
): OpenSalvo | undefined {
  const { isOcean } = useGeography();
  const order = draft.targets.find((each) => each.target === target);
  if (!order) return undefined;
  const namedElsewhere = (site: string) =>
    draft.targets.reduce((sum, other) => sum + (other === order ? 0 : (other.sites?.[site] ?? 0)), 0);
  const reaching = Object.entries(sites)
    .filter(([site]) => reach[site]?.includes(order.target) ?? !isOcean(site))
    .map(([site, stock]) => [site, Math.max(0, stock - namedElsewhere(site))]);
  const ready = sortSites(Object.fromEntries(reaching), (site) => Number(isOcean(site)));
  const planned = plan?.salvos.find((salvo) => salvo.target === target);
  const weapons = order.sites ? total(order.sites) : (order.weapons ?? planned?.weapons ?? 0);
  return { target: order.target, ready, chosen: order.sites ?? planned?.sites ?? {}, weapons, planned };
}

/** How many weapons to fire at a target, from where, and what they would do. */
export function Salvo({ salvo, onChange }: { salvo: OpenSalvo; onChange: (order: TargetOrder) => void }) {
  const { target, ready, chosen, weapons, planned } = salvo;
  const most = total(ready);
  return (
    <>
      <Amount label="Weapons" value={weapons} min={1} max={most} onChange={(n) => onChange({ target, weapons: n })} />
      {planned?.forecast && <SalvoForecast salvo={planned.forecast} />}
      {planned?.attack && !planned.forecast?.unopposed.conquest && <FollowUpText followUp={planned.attack} />}
      <SiteList caption="Fired from" {...{ ready, chosen, most }} onChange={(sites) => onChange({ target, sites })} />
    </>
  );
}
