import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useGeography } from "../../../map/geography";
import { IconButton } from "../../../ui/Button";
import { classes } from "../../../ui/classes";
import { Icon } from "../../../ui/Icon";
import { SeatBadge } from "../../../ui/SeatBadge";
import { Stepper } from "../../../ui/Stepper";
import type { View } from "../../../wire.gen";
import { prompt } from "../Announcer";
import { recoverFocus } from "../keyboard";
import { useSession } from "../session";
import { armiesOf } from "./places";

interface BarProps {
  /** Names the step. It is also the bar's key, so a click that begins on one step's button cannot end on the next step's. */
  name: string;
  onBack?: () => void;
  children: ComponentChildren;
}

/** The action bar's frame: the dock's middle on a desktop, the sheet on a phone. */
export function Bar({ name, onBack, children }: BarProps) {
  useLayoutEffect(recoverFocus);
  return (
    <div key={name} class={classes("bar", `bar-${name}`, onBack && "bar-closable")} data-step={name}>
      {children}
      {onBack && <IconButton class="bar-back" icon="close" label="Back" onClick={onBack} />}
    </div>
  );
}

interface PromptProps {
  title: string;
  /** One of these stands before the title: a number that begins it, a nuclear sign, or a badge. */
  figure?: number;
  sign?: "missile" | "trefoil";
  lead?: ComponentChildren;
  children?: ComponentChildren;
}

/** What to do now, and a line on how. */
export function Prompt({ title, figure, sign, lead, children }: PromptProps) {
  useLayoutEffect(() => {
    prompt.value = figure === undefined ? title : `${figure} ${title}`;
    return () => {
      prompt.value = "";
    };
  }, [title, figure]);
  return (
    <div class="bar-prompt">
      {figure !== undefined && <span class="bar-figure">{figure}</span>}
      {sign && (
        <span class={sign === "missile" ? "flare" : "fallout"}>
          <Icon name={sign} size={34} />
        </span>
      )}
      {lead}
      <div>
        <h2>{title}</h2>
        <p>{children}</p>
      </div>
    </div>
  );
}

export function Actions({ children }: { children: ComponentChildren }) {
  return <div class="bar-actions">{children}</div>;
}

function Side({ view, id, seat }: { view: View; id: string; seat?: string }) {
  const { placeName } = useGeography();
  const { nameOf, isYou } = useSession();
  const ground = view.territories[id]?.ground;
  return (
    <div class="matchup-side">
      {seat ? <SeatBadge seat={seat} count={armiesOf(view, id, seat)} size={38} /> : <Icon name="trefoil" size={30} />}
      <b>{placeName(id)}</b>
      <span>{ground ? (ground === "crater" ? "Crater" : "Wasteland") : isYou(seat) ? "You" : nameOf(seat)}</span>
    </div>
  );
}

/** Two territories and the arrow between them. */
export function Matchup({ view, seat, from, to }: { view: View; seat: string; from: string; to: string }) {
  const target = view.territories[to];
  return (
    <div class="matchup">
      <Side view={view} id={from} seat={seat} />
      <Icon name="arrow" />
      <Side view={view} id={to} seat={target?.ground === "crater" ? undefined : (target?.owner ?? "neutral")} />
    </div>
  );
}

interface AmountProps {
  label: string;
  value: number;
  min?: number;
  max: number;
  onChange: (value: number) => void;
}

/** A number to slide, step or type. */
export function Amount(props: AmountProps) {
  const { label, value, min = 0, max, onChange } = props;
  return (
    <div class="amount">
      <span class="caption">{label}</span>
      <input
        type="range"
        aria-label={`${label}: slider`}
        {...{ min, max, value }}
        disabled={min === max}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
      <Stepper {...props} />
    </div>
  );
}
