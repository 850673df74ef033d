import { Tick } from "../../ui/Tick";
import type { RuleSet } from "../../wire.gen";
import { Emblem } from "./Emblem";
import { changeSetup, setup } from "./setup";

export function RuleSets({ ruleSets }: { ruleSets: RuleSet[] }) {
  return (
    <fieldset>
      <legend class="caption home-caption">Choose your war</legend>
      <div class="rule-sets">
        {ruleSets.map(({ id, name, summary }) => (
          <label key={id} class="rule-set">
            <input
              type="radio"
              name="rule-set"
              aria-label={name}
              aria-describedby={`about-${id}`}
              checked={setup.value.set === id}
              onChange={() => changeSetup({ set: id })}
            />
            <Emblem set={id} size={52} />
            <b>{name}</b>
            <span id={`about-${id}`}>{summary}</span>
            {setup.value.set === id && <Tick />}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
