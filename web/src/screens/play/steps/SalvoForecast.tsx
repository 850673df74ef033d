import { RuleLink } from "../../../features/rulebook/RuleLink";
import { useGeography } from "../../../map/geography";
import { dialsOf, powerOf } from "../../../table/dials";
import { count, listOf } from "../../../ui/words";
import type { Board, SalvoPreview, View } from "../../../wire.gen";
import { useSession } from "../session";
import { ImpactText } from "./Console";

/** The land neighbours in which fog may hide interceptors (T7, M3). */
function unseenNeighbours({ territories }: Board, view: View, target: string): string[] {
  const onward = territories.find(({ id }) => id === target)?.land ?? [];
  return territories
    .filter(({ id, land }) => onward.includes(id) || land.includes(target))
    .map(({ id }) => id)
    .filter((id) => view.territories[id]?.hidden && view.territories[id].ground !== "crater");
}

interface ForecastProps {
  salvo: SalvoPreview;
  view: View;
  target: string;
  weapons: number;
}

function IntoTheFog({ salvo, weapons }: ForecastProps) {
  const kills = weapons * powerOf(dialsOf(useSession().rules), salvo.doubled);
  return (
    <>
      <dl class="console-forecast" aria-live="polite">
        <dt>If none is intercepted</dt>
        <dd>
          Up to <b>{kills} killed</b>
        </dd>
        <dt>Unknown</dt>
        <dd>Its owner, armies and interceptors</dd>
      </dl>
      <p class="muted">
        You will learn whose it is, how many are shot down, and whether it is laid waste. <RuleLink id="V3" />
      </p>
    </>
  );
}

/** What a salvo would do at best and at worst, and what fog keeps the player from knowing. */
export function SalvoForecast(props: ForecastProps) {
  const { placeName } = useGeography();
  const { board } = useSession();
  const { salvo, view, target } = props;
  const { unopposed, opposed, toKill, toKillOpposed } = salvo;
  if (unopposed.hidden) return <IntoTheFog {...props} />;
  const isNeutral = view.territories[target]?.owner === "neutral";
  const unseen = isNeutral ? [] : unseenNeighbours(board, view, target);
  const { stopped = 0 } = opposed;
  return (
    <>
      <dl class="console-forecast" aria-live="polite">
        <dt>{stopped > 0 || unseen.length > 0 ? "If none is intercepted" : "It cannot be intercepted"}</dt>
        <dd>
          <ImpactText impact={unopposed} />
        </dd>
        {stopped > 0 && (
          <>
            <dt class="interceptor-text">If {count(stopped, "is", "are")} shot down</dt>
            <dd>
              <ImpactText impact={opposed} />
            </dd>
          </>
        )}
      </dl>
      {toKillOpposed > toKill && (
        <p class="muted">
          It takes {toKill} to kill every army, or {toKillOpposed}{" "}
          {unseen.length > 0 ? "past the interceptors in sight" : "to be sure of it"}. <RuleLink id="T6" />
        </p>
      )}
      {unseen.length > 0 && (
        <p class="muted">
          Unknown: the fog may hide interceptors in {listOf(unseen.map(placeName))}. <RuleLink id="V2" />
        </p>
      )}
    </>
  );
}
