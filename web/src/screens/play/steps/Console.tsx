import type { ComponentChildren } from "preact";
import { RuleLink } from "../../../features/rulebook/RuleLink";
import { useGeography } from "../../../map/geography";
import { Icon } from "../../../ui/Icon";
import { Stepper } from "../../../ui/Stepper";
import { count } from "../../../ui/words";
import type { Impact } from "../../../wire.gen";
import { type Sites, total } from "./places";

interface ConsoleProps {
  banner: string;
  title: string;
  /** The title interrupts a screen reader. */
  isUrgent?: boolean;
  actions: ComponentChildren;
  children: ComponentChildren;
}

/** The panel for firing or intercepting a salvo. On a desktop it stands beside the map. */
export function Console({ banner, title, isUrgent, actions, children }: ConsoleProps) {
  return (
    <section class="console" aria-label={banner}>
      <p class="console-banner">
        <Icon name="missile" size={16} /> {banner}
      </p>
      <div class="console-body">
        <h2>{isUrgent ? <span role="alert">{title}</span> : <span aria-live="polite">{title}</span>}</h2>
        {children}
      </div>
      <div class="console-actions">{actions}</div>
    </section>
  );
}

/** What a salvo leaves of its target. */
export function ImpactText({ impact }: { impact: Impact }) {
  const { killed, survivors, conquest, eliminates, doomsday } = impact;
  if (survivors > 0)
    return (
      <>
        {killed} killed, <b>{survivors} left</b>
      </>
    );
  return (
    <>
      {killed} killed: <b class="flare">{conquest ? "conquered" : "a wasteland"}</b> <RuleLink id="T11" />
      {eliminates && <> and its player is out</>}
      {doomsday ? (
        <>
          , with a <b class="flare">doomsday of {count(doomsday, "weapon")}</b> <RuleLink id="T18" />
        </>
      ) : null}
    </>
  );
}

interface SiteListProps {
  caption: string;
  ready: Sites;
  chosen: Sites;
  /** The most that may be chosen in all. */
  most: number;
  /** Says whose weapons they are, if a teammate's (S4). */
  lenderOf?: (site: string) => string | undefined;
  onChange: (chosen: Sites) => void;
}

export function SiteList({ caption, ready, chosen, most, onChange, lenderOf }: SiteListProps) {
  const { placeName } = useGeography();
  return (
    <div class="console-sites">
      <h3 class="caption">{caption}</h3>
      {Object.entries(ready).map(([site, available]) => {
        const value = chosen[site] ?? 0;
        const max = Math.min(available, value + most - total(chosen));
        return (
          <div key={site}>
            <b>{placeName(site)}</b>
            <span class="muted">
              {lenderOf?.(site)} {available} ready
            </span>
            <Stepper
              label={`From ${placeName(site)}`}
              {...{ value, max }}
              onChange={(n) => onChange({ ...chosen, [site]: n })}
            />
          </div>
        );
      })}
    </div>
  );
}
