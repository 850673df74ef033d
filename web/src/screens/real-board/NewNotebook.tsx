import { useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { Segmented } from "../../ui/Segmented";
import { Setting, Switch } from "../../ui/Setting";
import { Stepper } from "../../ui/Stepper";
import type { Catalogue, RuleOption } from "../../wire.gen";
import { notebook } from "./notebook";

/** The options that change what the page follows. */
const followed = ["moratorium", "first-strike", "initiative"];

function Option({ option, value, onChange }: { option: RuleOption; value: string; onChange: (value: string) => void }) {
  const { name, summary, choices } = option;
  if (choices)
    return <Switch {...{ name, summary }} on={value === "on"} onChange={(on) => onChange(on ? "on" : "off")} />;
  return (
    <Setting {...{ name, summary }}>
      <Stepper label={name} value={Number(value)} max={99} onChange={(n) => onChange(String(n))} />
    </Setting>
  );
}

/** Asks for the rules and the players. The game that is kept stays until Begin is pressed. */
export function NewNotebook({ catalogue, onDone }: { catalogue: Catalogue; onDone: () => void }) {
  const kept = notebook.value;
  const [rules, setRules] = useState(kept?.rules ?? "thermonuclear");
  const [chosen, setChosen] = useState(kept?.options ?? {});
  const [names, setNames] = useState(kept?.names ?? ["", "", ""]);
  const defaults = catalogue.ruleSets.find(({ id }) => id === rules)?.defaults ?? {};
  const offered = catalogue.options.filter(({ id }) => followed.includes(id) && id in defaults);
  const options = Object.fromEntries(offered.map(({ id }) => [id, chosen[id] ?? defaults[id] ?? ""]));
  const sizes = catalogue.seatings.map(({ players }) => players);
  const begin = () => {
    notebook.value = { rules, options, names, notes: [] };
    onDone();
    scrollTo(0, 0);
  };
  return (
    <section class="real-board-new panel">
      <h1>Beside the board</h1>
      <p class="muted">Exact odds, and what is easy to forget: the round, the first strike and the wastelands.</p>
      <Segmented
        label="Rules"
        segments={catalogue.ruleSets.map(({ id, name }) => ({ value: id, content: name }))}
        value={rules}
        onChange={setRules}
      />
      <Setting name="Players" summary="In order of play. Names, if you like.">
        <Stepper
          label="Players"
          value={names.length}
          min={Math.min(...sizes)}
          max={Math.max(...sizes)}
          onChange={(length) => setNames(Array.from({ length }, (_, i) => names[i] ?? ""))}
        />
        <div class="real-board-pairs">
          {names.map((name, i) => (
            <input
              key={i}
              aria-label={`Player ${i + 1}`}
              placeholder={`Player ${i + 1}`}
              maxLength={catalogue.limits.nameLength}
              value={name}
              onInput={({ currentTarget }) => setNames(names.map((old, j) => (i === j ? currentTarget.value : old)))}
            />
          ))}
        </div>
      </Setting>
      {offered.map((option) => (
        <Option
          key={option.id}
          option={option}
          value={options[option.id] ?? ""}
          onChange={(value) => setChosen({ ...chosen, [option.id]: value })}
        />
      ))}
      <Button kind="primary" onClick={begin}>
        {kept ? "Begin a new game" : "Begin"}
      </Button>
      {kept && <Button onClick={onDone}>Keep the game in hand</Button>}
    </section>
  );
}
