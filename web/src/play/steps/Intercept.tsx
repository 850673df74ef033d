import { useState } from "preact/hooks";
import { placeName } from "../../map/geography";
import { RuleLink } from "../../rulebook/RuleLink";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { SeatBadge } from "../../ui/SeatBadge";
import { Segmented } from "../../ui/Segmented";
import { count } from "../../ui/words";
import type { Frame, Impact, Interception, Order, Salvo } from "../../wire.gen";
import { type Turn, useSession } from "../session";
import { Amount, Bar, Prompt } from "./Bar";
import { Console, ImpactText, SiteList } from "./Console";
import { useMap, usePreview } from "./hooks";
import { draw, flightsFrom, salvoMarks, sitesInNotation, total, withRole } from "./places";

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

/** Choosing how many weapons to spend on a salvo that is in the air (T6, T7). */
export function Intercept({ turn, salvo, interception }: { turn: Turn; salvo: Salvo; interception: Interception }) {
  const session = useSession();
  const { max, saves, outcomes } = interception;
  // Weapons in the target are spent first: they are the likeliest to be lost.
  const ready = Object.fromEntries(
    Object.entries(interception.sites).sort(([a], [b]) => Number(b === salvo.target) - Number(a === salvo.target)),
  );
  const [chosen, setChosen] = useState(draw(ready, saves === undefined ? 0 : max));
  const [repeat, setRepeat] = useState(false);
  const n = total(chosen);
  const move = n > 0 ? `intercept ${sitesInNotation(chosen)}` : "intercept none";
  const previewed = usePreview(turn, n < outcomes.length ? undefined : move)?.impact;
  const impact = outcomes[n] ?? previewed;
  const choose = (wanted: number) => setChosen(draw(ready, wanted));

  const marks = salvoMarks(salvo);
  useMap({
    marks: {
      ...marks,
      roles: { ...withRole("cover", Object.keys(ready)), ...marks.roles },
      flights: [...marks.flights, ...flightsFrom(chosen, salvo.target, "interceptor")],
      focus: [salvo.target, ...Object.keys(ready)],
    },
    onPick(place, alternate) {
      const wanted = (chosen[place] ?? 0) + (alternate ? -1 : 1);
      if (wanted >= 0 && wanted <= (ready[place] ?? 0) && (alternate || n < max))
        setChosen({ ...chosen, [place]: wanted });
    },
  });

  async function answer(spent: number) {
    const made = await session.play(turn, spent > 0 ? move : "intercept none");
    const [order] = orderLike(spent, interception);
    if (made && repeat && isSameTurn(turn, session.connection.game.peek()?.frames))
      await session.ask({ order: { seat: turn.legal.seat, order, thisTurn: true } });
  }

  const attacker = session.nameOf(salvo.seat);
  const whom = session.isYou(turn.legal.seat) ? "you" : session.nameOf(turn.legal.seat);
  return (
    <Bar name="intercept">
      <Prompt
        lead={
          <span class="flare">
            <Icon name="missile" size={30} />
          </span>
        }
        title={`The table is waiting for ${whom}`}
      >
        Play goes on once the interceptors are chosen.
      </Prompt>
      <Console
        banner={whom === "you" ? "Incoming salvo" : `Incoming salvo: ${whom} decides`}
        title={`${count(salvo.weapons, "weapon")} at ${placeName(salvo.target)}`}
        target={salvo.target}
        actions={
          <>
            <Button kind={n > 0 ? "outline" : "primary"} onClick={() => answer(0)}>
              Hold fire
            </Button>
            {n > 0 && (
              <Button kind="primary" onClick={() => answer(n)}>
                Intercept {n}
              </Button>
            )}
          </>
        }
      >
        <p class="muted">
          <SeatBadge seat={salvo.seat} /> {attacker} fired. Each that lands kills{" "}
          {salvo.doubled ? "two armies" : "one army"}. {saves === undefined && "You have too few to save it. "}
          <RuleLink id={salvo.doubled ? "T9" : "T6"} />
        </p>
        {outcomes.length <= mostSegments ? (
          <Segmented
            class="console-choices"
            label="Interceptors"
            segments={outcomes.map(segmentOf)}
            value={n}
            onChange={choose}
          />
        ) : (
          <Amount label="Interceptors" value={n} max={max} onChange={choose} />
        )}
        <div class="console-forecast" aria-live="polite">
          <p class="console-missiles">
            <Missiles n={n} class="interceptor-text" caption="shot down" />
            <Missiles n={salvo.weapons - n} class="flare" caption={salvo.weapons - n === 1 ? "lands" : "land"} />
          </p>
          <p>{impact && <ImpactText impact={impact} />}</p>
        </div>
        <label class="console-option">
          <input type="checkbox" checked={repeat} onChange={() => setRepeat(!repeat)} />
          The same for the rest of this turn: {orderLike(n, interception)[1]}
        </label>
        <SiteList
          caption="Fired from here and land neighbours"
          {...{ ready, chosen }}
          most={max}
          onChange={setChosen}
        />
      </Console>
    </Bar>
  );
}
