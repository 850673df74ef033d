import { RuleLink } from "../../../features/rulebook/RuleLink";
import { count, listOf } from "../../../ui/words";
import type { StrikePlan } from "../../../wire.gen";
import { useSession } from "../session";

/** What a whole strike will do, and what could spoil it. */
export function Outcome({ plan }: { plan: StrikePlan }) {
  const { nameOf, isYou } = useSession();
  const { killed, wastelands, conquests, falls = [], mostStopped, short, assigned, stock, salvos } = plan;
  const blind = salvos.filter(({ forecast }) => forecast?.unopposed.hidden).length;
  const hasUnseen = blind > 0 || salvos.some(({ forecast }) => forecast?.unseen);
  const results = [
    `${killed} killed`,
    wastelands ? count(wastelands, "wasteland") : [],
    conquests ? count(conquests, "conquest") : [],
    blind > 0 ? `${count(blind, "salvo")} into the fog` : [],
  ].flat();
  return (
    <div class="console-forecast strike-outcome" aria-live="polite">
      <p class="muted">{mostStopped || hasUnseen ? "If none is intercepted" : "It cannot be intercepted"}</p>
      <p>{listOf(results)}</p>
      {falls.map(({ seat, doomsday }) => (
        <p key={seat}>
          <b class="flare">{isYou(seat) ? "You are" : `${nameOf(seat)} is`} out</b>
          {doomsday ? (
            <>
              , with a doomsday of {count(doomsday, "weapon")} <RuleLink id="T18" />
            </>
          ) : null}
        </p>
      ))}
      {short && <p class="flare">You are {count(short, "weapon")} short.</p>}
      {mostStopped && (
        <p class="interceptor-text">
          Up to {mostStopped} can be shot down. You have {stock - assigned || "none"} to spare. <RuleLink id="T6" />
        </p>
      )}
      {hasUnseen && <p class="muted">The fog may hide interceptors.</p>}
    </div>
  );
}
