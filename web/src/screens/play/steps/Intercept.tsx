import { useState } from "preact/hooks";
import { RuleLink } from "../../../features/rulebook/RuleLink";
import { useGeography } from "../../../map/geography";
import { armiesInWords, yieldOf } from "../../../table/numbers";
import { Button } from "../../../ui/Button";
import { Icon } from "../../../ui/Icon";
import { SeatBadge } from "../../../ui/SeatBadge";
import { Segmented } from "../../../ui/Segmented";
import { count } from "../../../ui/words";
import type { Frame, Impact, Interception, Order, Salvo } from "../../../wire.gen";
import { type Turn, useSession } from "../session";
import { Amount, Bar, Prompt } from "./Bar";
import { Console, ImpactText, SiteList } from "./Console";
import { useMap, usePreview } from "./hooks";
import {
  adjust,
  draw,
  flightsFrom,
  type Sites,
  salvoMarks,
  sitesInNotation,
  sortSites,
  total,
  withRole,
} from "./places";

/** More choices than this get a slider in place of a row of buttons. */
const mostSegments = 7;
const mostMissilesDrawn = 12;

function segmentOf({ survivors, conquest }: Impact, value: number) {
  const fate = survivors > 0 ? `${survivors} left` : conquest ? "lost" : "wasteland";
  const content = (
    <>
      <b>{value}</b>
      <small class={survivors > 0 ? "muted" : "flare"}>{fate}</small>
    </>
  );
  return { value, content, label: `${value}: ${fate}` };
}

function Missiles({ n, class: tone, caption }: { n: number; class: string; caption: string }) {
  if (n === 0) return null;
  return (
    <span class={tone}>
      <span>
        {Array.from({ length: Math.min(n, mostMissilesDrawn) }, (_, i) => (
          <Icon key={i} name="missile" size={20} />
        ))}
      </span>
      {n} {caption}
    </span>
  );
}

/** The standing order nearest to a choice of `n` interceptors, and how to say it. */
function orderLike(n: number, { max, saves }: Interception): [Order, string] {
  if (n === 0) return ["never", "hold fire"];
  return n === max && n !== saves ? ["always", "intercept all I can"] : ["save", "intercept only to save a territory"];
}

/** An order for this turn must not be given once a bot has already played on into another. */
function isSameTurn(since: Turn, frames: Frame[] = []): boolean {
  return !frames.some(
    ({ position, events }) => position > since.position && events.some(({ kind }) => kind === "turn"),
  );
}

interface InterceptProps {
  turn: Turn;
  salvo: Salvo;
  interception: Interception;
}

/** The interceptors chosen at each site, which the map shows and can change. */
function useInterceptors({ salvo, interception: { sites, max, saves } }: InterceptProps) {
  // Weapons in the target are spent first: they are the likeliest to be lost.
  const ready = sortSites(sites, (site) => Number(site === salvo.target));
  const [chosen, setChosen] = useState(draw(ready, saves === undefined ? 0 : max));
  const marks = salvoMarks(salvo);
  useMap({
    marks: {
      ...marks,
      roles: { ...withRole("defender", Object.keys(ready)), ...marks.roles },
      flights: [...marks.flights, ...flightsFrom(chosen, salvo.target, "interceptor")],
      focus: [salvo.target, ...Object.keys(ready)],
    },
    onPick(place, alternate) {
      if (alternate || total(chosen) < max) setChosen(adjust(chosen, ready, place, alternate ? -1 : 1));
    },
  });
  return { ready, chosen, setChosen };
}

const interceptMove = (sites: Sites) => `intercept ${sitesInNotation(sites) || "none"}`;

/** How many interceptors, and what that leaves. */
function Choice({
  turn,
  salvo,
  interception: { outcomes, max },
  chosen,
  onChange,
}: InterceptProps & { chosen: Sites; onChange: (n: number) => void }) {
  const n = total(chosen);
  const previewed = usePreview(turn, n < outcomes.length ? undefined : interceptMove(chosen))?.impact;
  const impact = outcomes[n] ?? previewed;
  const stopped = impact?.stopped ?? 0;
  const landing = salvo.weapons - stopped;
  const control = { label: "Interceptors", value: n, onChange };
  return (
    <>
      {outcomes.length <= mostSegments ? (
        <Segmented class="console-choices" segments={outcomes.map(segmentOf)} {...control} />
      ) : (
        <Amount max={max} {...control} />
      )}
      <div class="console-forecast" aria-live="polite">
        <p class="console-missiles">
          <Missiles n={stopped} class="interceptor-text" caption="shot down" />
          <Missiles n={landing} class="flare" caption={landing === 1 ? "lands" : "land"} />
        </p>
        <p>{impact && <ImpactText impact={impact} />}</p>
      </div>
    </>
  );
}

/** Choosing how many weapons to spend on a salvo that is in the air (T6, T7). */
export function Intercept(props: InterceptProps) {
  const { placeName } = useGeography();
  const { turn, salvo, interception } = props;
  const session = useSession();
  const { ready, chosen, setChosen } = useInterceptors(props);
  const [repeat, setRepeat] = useState(false);
  const { seat } = turn.legal;
  const { numbers } = session;
  const n = total(chosen);
  // The order given is the one on screen, whichever button answers this salvo.
  const [order, orderInWords] = orderLike(n, interception);

  async function answer(sites: Sites) {
    const made = await session.playWithCare(turn, interceptMove(sites));
    if (!made || !repeat || !isSameTurn(turn, session.connection.game.peek()?.frames)) return;
    await session.ask({ order: { seat, order, thisTurn: true } });
  }

  function lenderOf(site: string) {
    const owner = turn.view.territories[site]?.owner;
    return owner === seat ? undefined : `${session.nameOf(owner)}’s,`;
  }

  const actions = (
    <>
      <Button kind={n > 0 ? "outline" : "primary"} onClick={() => answer({})}>
        Hold fire
      </Button>
      {n > 0 && (
        <Button kind="primary" onClick={() => answer(chosen)}>
          Intercept {n}
        </Button>
      )}
    </>
  );
  const banner = session.isYou(seat) ? "Incoming salvo" : `Incoming salvo: ${session.nameOf(seat)} decides`;
  const title = `${count(salvo.weapons, "weapon")} at ${placeName(salvo.target)}`;
  return (
    <Bar name="intercept">
      <Prompt sign="missile" title={`The table is waiting for ${session.isYou(seat) ? "you" : session.nameOf(seat)}`}>
        Play goes on once the interceptors are chosen.
      </Prompt>
      <Console banner={banner} title={title} isUrgent actions={actions}>
        <p class="muted">
          <SeatBadge seat={salvo.seat} /> {session.nameOf(salvo.seat)} fired. Each that lands kills{" "}
          {armiesInWords(yieldOf(numbers, salvo.doubled))}.{" "}
          {numbers.shield > 1 && `Each interceptor stops ${numbers.shield}. `}
          {interception.saves === undefined && "You have too few to save it. "}
          <RuleLink id={salvo.doubled ? "T9" : "T6"} />
        </p>
        <Choice {...props} chosen={chosen} onChange={(wanted) => setChosen(draw(ready, wanted))} />
        {!session.isPuzzle && (
          <label class="console-option">
            <input type="checkbox" checked={repeat} onChange={() => setRepeat(!repeat)} />
            For the rest of this turn: {orderInWords}
          </label>
        )}
        <SiteList
          caption="Fired from here and land neighbours"
          {...{ ready, chosen }}
          most={interception.max}
          lenderOf={lenderOf}
          onChange={setChosen}
        />
      </Console>
    </Bar>
  );
}
