import { RuleLink } from "../../../features/rulebook/RuleLink";
import { useGeography } from "../../../map/geography";
import { count, listOf, percent } from "../../../ui/words";
import type { FollowUp, SalvoPreview } from "../../../wire.gen";
import { useSession } from "../session";
import { ImpactText } from "./Console";

function IntoTheFog({ salvo }: { salvo: SalvoPreview }) {
  return (
    <>
      <dl class="console-forecast" aria-live="polite">
        <dt>If none is intercepted</dt>
        <dd>
          Up to <b>{salvo.mostKilled} killed</b>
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

/** What a salvo does to the odds of an attack on its target. */
export function FollowUpText({ followUp: { from, before, after, opposed } }: { followUp: FollowUp }) {
  const { placeName } = useGeography();
  const { isPuzzle } = useSession();
  if (after === undefined)
    return (
      <p class="salvo-then muted">
        An attack from {placeName(from)} has {percent(before)} now.{" "}
        {!isPuzzle && "To improve on that, leave an army alive."}
      </p>
    );
  return (
    <p class="salvo-then">
      Then attack from {placeName(from)}: {percent(before)} → <b>{percent(after)}</b>
      {opposed !== undefined && opposed !== after && (
        <span class="interceptor-text">, or {percent(opposed)} if intercepted</span>
      )}
    </p>
  );
}

/** What a salvo would do at best and at worst, and what fog keeps the player from knowing. */
export function SalvoForecast({ salvo }: { salvo: SalvoPreview }) {
  const { placeName } = useGeography();

  const { unopposed, opposed, toKill, toKillOpposed, unseen = [] } = salvo;
  if (unopposed.hidden) return <IntoTheFog salvo={salvo} />;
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
