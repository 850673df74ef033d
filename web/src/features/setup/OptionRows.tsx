import { Button } from "../../ui/Button";
import { Segmented } from "../../ui/Segmented";
import { Setting, Switch } from "../../ui/Setting";
import { Stepper } from "../../ui/Stepper";
import type { RuleOption } from "../../wire.gen";
import { RuleLink } from "../rulebook/RuleLink";
import { Conflicts } from "./Conflicts";
import {
  cautionsOf,
  conflictsOf,
  defaultsOf,
  type GameSettings,
  optionsOf,
  type SettingsForm,
  whyUnavailable,
} from "./settings";

/** No game needs more of anything, and the field stays narrow. */
const mostOffered = 999;

/** Options are grouped by the section of the rule book that has them. */
const groups = [
  { title: "Winning and seeing", sections: "GV" },
  { title: "The base game", sections: "B" },
  { title: "Weapons", sections: "T" },
  { title: "Dials", sections: "H" },
];

const withOption = ({ options }: GameSettings, id: string, value: string) => ({ options: { ...options, [id]: value } });

function OptionRow({ option, catalogue, settings, seats, onChange }: SettingsForm & { option: RuleOption }) {
  const { id, name, summary, rule, choices, unit, min = 0 } = option;
  const max = Math.min(option.max ?? mostOffered, mostOffered);
  const value = optionsOf(settings, catalogue)[id] ?? "";
  const choose = (chosen: string) => onChange(withOption(settings, id, chosen));
  const conflictsWith = (chosen: string) =>
    conflictsOf({ ...settings, ...withOption(settings, id, chosen) }, seats, catalogue).filter(({ options }) =>
      options.includes(id),
    );
  const unavailable = whyUnavailable(id, catalogue, settings.map);
  const about = (
    <>
      {summary} {!choices && `From ${min} to ${max} ${unit}.`} <RuleLink id={rule} />
      {unavailable && <span class="terms-conflict">{unavailable}</span>}
      <Conflicts conflicts={cautionsOf(settings, seats, catalogue).filter(({ options }) => options.includes(id))} />
      <Conflicts conflicts={(choices?.map((choice) => choice.value) ?? [value]).flatMap(conflictsWith)} />
    </>
  );
  if (choices?.every((choice) => choice.value === "on" || choice.value === "off")) {
    const onSwitch = (on: boolean) => choose(on ? "on" : "off");
    return (
      <Switch name={name} summary={about} on={value === "on"} disabled={Boolean(unavailable)} onChange={onSwitch} />
    );
  }
  const segments = choices?.map((choice) => ({
    value: choice.value,
    content: choice.label,
    disabled: choice.value !== value && conflictsWith(choice.value).length > 0,
  }));
  return (
    <Setting name={name} summary={about}>
      {segments ? (
        <Segmented label={name} segments={segments} value={value} onChange={choose} />
      ) : (
        <Stepper label={name} value={Number(value)} min={min} max={max} onChange={(n) => choose(String(n))} />
      )}
    </Setting>
  );
}

/** What goes well with the value just chosen, and a button that sets it. */
function Advice({ after, catalogue, settings, onChange }: SettingsForm & { after: string }) {
  const { moratorium, swaps, toll, "round-limit": limit } = optionsOf(settings, catalogue);
  const advice = [
    {
      applies: after === "moratorium" && moratorium === "0" && swaps === "off",
      text: "With no moratorium, the deal can decide the game. Swaps let everyone trade for a continent first.",
      button: "Turn swaps on",
      change: withOption(settings, "swaps", "on"),
    },
    {
      applies: after === "toll" && (toll === "0" || toll === "100") && limit === "0",
      text: "At this toll a game may never end, unless it has a round limit.",
      button: "Limit it to 30 rounds",
      change: withOption(settings, "round-limit", "30"),
    },
  ].find(({ applies }) => applies);
  if (!advice) return null;
  return (
    <div class="terms-advice" role="status">
      <p>{advice.text}</p>
      <Button small onClick={() => onChange(advice.change)}>
        {advice.button}
      </Button>
    </div>
  );
}

/** Every option of the chosen rule set. */
export function OptionRows(form: SettingsForm) {
  const defaults = defaultsOf(form.settings, form.catalogue);
  return groups.map(({ title, sections }) => {
    const options = form.catalogue.options.filter(
      ({ id, rule }) => id in defaults && sections.includes(rule.charAt(0)),
    );
    return (
      options.length > 0 && (
        <fieldset key={title} class="terms-group">
          <legend class="caption">{title}</legend>
          {options.flatMap((option) => [
            <OptionRow key={option.id} option={option} {...form} />,
            <Advice key={`after ${option.id}`} after={option.id} {...form} />,
          ])}
        </fieldset>
      )
    );
  });
}
