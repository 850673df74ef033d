import { useEffect, useState } from "preact/hooks";
import { useGeography } from "../../../map/geography";
import { Button } from "../../../ui/Button";
import { Icon } from "../../../ui/Icon";
import { Stepper } from "../../../ui/Stepper";
import { isolateNames } from "../../../ui/seats";
import { count, percent } from "../../../ui/words";
import type { Front, Leg, LineOdds } from "../../../wire.gen";
import { type Turn, useSession } from "../session";
import { Actions, Bar, Prompt } from "../steps/Bar";
import { useMap } from "../steps/hooks";
import { withRole } from "../steps/places";
import { useLine } from "./line";
import { legsOf, type Plan, withPick } from "./plan";

const chanceOf = ({ odds }: Leg) => (odds ? `${odds.approximate ? "about " : ""}${percent(odds.win)}` : "?");

/** The odds of a plan, which is cut short if it cannot go as far as it says. The last stay until the next come. */
function useOdds(turn: Turn, plan: Plan): Partial<LineOdds> & { isCurrent: boolean } {
  const line = useLine();
  const online = useSession().connection.state.value === "open";
  const question = JSON.stringify([turn.position, plan]);
  const [answer, setAnswer] = useState<{ question: string; odds: LineOdds }>();
  useEffect(() => {
    let wanted = online;
    if (wanted) {
      void line.oddsOf(turn, plan).then((odds) => {
        if (!wanted || !odds) return;
        setAnswer({ question, odds });
        const { blocked, legs } = odds;
        if (blocked) line.set({ plan: { ...plan, through: legs.map(({ to }) => to) }, note: blocked.text });
      });
    }
    return () => {
      wanted = false;
    };
  }, [question, online]);
  return { ...answer?.odds, isCurrent: answer?.question === question };
}

/** One sentence on the line as a whole: the most pressing. */
function Outlook({ legs }: { legs: Leg[] }) {
  const { placeName } = useGeography();
  const { connection } = useSession();
  const { note } = useLine().state.value;
  const warned = legs.find(({ warnings }) => warnings);
  const unseen = legs.find(({ odds }) => !odds);
  const odds = legs.at(-1)?.odds;
  const named = (text = "") => isolateNames(text, connection.table.value?.seats);
  if (note) return <b>{named(note)}</b>;
  if (warned) return <b>{`${placeName(warned.to)}: ${named(warned.warnings?.[0]?.text)}`}</b>;
  if (unseen) return <>Fog hides {placeName(unseen.to)}. The line will stop when you can see it.</>;
  if (legs.length < 2 || !odds) return <>Pick a ringed territory to go on to.</>;
  if (odds.win === 0) return <>Too few armies: one stays behind in each territory.</>;
  return (
    <>
      Expect to arrive with {count(Math.round(odds.armies), "army")}.{" "}
      {odds.unbroken < odds.win && <span class="fallout">{percent(odds.unbroken)} with no triple.</span>}
    </>
  );
}

/** Drawing a line of attack, with the chance of reaching each of its territories. */
export function Planner({ turn, plan: drawn, front }: { turn: Turn; plan: Plan; front: Front }) {
  const { placeName } = useGeography();
  const line = useLine();
  const keep = Math.max(front.minKeep, Math.min(drawn.keep ?? 0, front.maxKeep));
  const plan = { ...drawn, keep };
  const { from, through } = plan;
  const { legs: answered = [], next = [], isCurrent } = useOdds(turn, plan);
  const legs = answered.filter(({ to }, i) => to === through[i]);
  const [end = from, last] = [through.at(-1), legs.at(-1)];
  const back = () => line.leave(from, through[0]);

  function onPick(place: string, alternate: boolean) {
    const picked = withPick(plan, alternate ? end : place);
    if (picked.through.length > 0) line.set({ plan: picked });
    else line.leave(from);
  }
  // Nobody attacks at odds that he has not seen, so a run ends where the fog begins.
  const go = () => line.set({ plan, run: { ...plan, through: legs.filter(({ odds }) => odds).map(({ to }) => to) } });

  useMap({
    marks: {
      roles: { ...withRole("option", isCurrent ? next : []), ...withRole("target", through), [from]: "source" },
      line: legsOf(plan).map((leg, i) => ({ ...leg, label: legs[i] && chanceOf(legs[i]) })),
      focus: [end, ...(isCurrent ? next : [])],
    },
    onPick,
    onCancel: back,
  });
  return (
    <Bar name="line" onBack={back}>
      <Prompt title={last?.odds ? `${chanceOf(last)} to reach ${placeName(last.to)}` : `A line to ${placeName(end)}`}>
        <span class="line-legs">
          <bdi dir="ltr">
            {placeName(from)}
            {legs.map((leg) => (
              <span key={leg.to}>
                {" → "}
                {placeName(leg.to)} <b>{chanceOf(leg)}</b>
              </span>
            ))}
          </bdi>
        </span>{" "}
        <span role="status">
          <Outlook legs={legs} />
        </span>
      </Prompt>
      <Actions>
        <div class="line-keep">
          Keep
          <Stepper
            label="Armies to keep"
            value={keep}
            min={front.minKeep}
            max={front.maxKeep}
            onChange={(keep) => line.set({ plan: { ...plan, keep } })}
          />
        </div>
        <Button kind="primary" disabled={!isCurrent} onClick={go}>
          Blitz the line <Icon name="blitz" size={18} />
        </Button>
      </Actions>
    </Bar>
  );
}
