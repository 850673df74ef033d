import { RuleLink } from "../rulebook/RuleLink";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { ruleSetName } from "../ui/rules";
import { Segmented } from "../ui/Segmented";
import { Setting, Switch } from "../ui/Setting";
import { Stepper } from "../ui/Stepper";
import type { Catalogue, RuleOption } from "../wire.gen";
import { changeSetup, optionsOf, setup } from "./setup";

/** No game needs more of anything, and the field stays narrow. */
const mostOffered = 999;

const choose = (id: string, value: string) => changeSetup({ options: { ...setup.value.options, [id]: value } });

function OptionRow({ option, value }: { option: RuleOption; value: string }) {
  const { id, name, summary, rule, choices, min = 0, max = mostOffered } = option;
  const about = (
    <>
      {summary} <RuleLink id={rule} />
    </>
  );
  if (choices?.every((choice) => choice.value === "on" || choice.value === "off")) {
    return <Switch name={name} summary={about} on={value === "on"} onChange={(on) => choose(id, on ? "on" : "off")} />;
  }
  return (
    <Setting name={name} summary={about}>
      {choices ? (
        <Segmented
          label={name}
          segments={choices.map((choice) => ({ value: choice.value, content: choice.label }))}
          value={value}
          onChange={(chosen) => choose(id, chosen)}
        />
      ) : (
        <Stepper
          label={name}
          value={Number(value)}
          min={min}
          max={Math.min(max, mostOffered)}
          onChange={(n) => choose(id, String(n))}
        />
      )}
    </Setting>
  );
}

/** T23 is meant for games without a moratorium. */
function SwapsAdvice() {
  return (
    <div class="home-advice" role="status">
      <p>With no moratorium, the deal can decide the game. Swaps let everyone trade for a continent first.</p>
      <Button small onClick={() => choose("swaps", "on")}>
        Turn swaps on
      </Button>
    </div>
  );
}

/** Every option of the chosen rule set. */
export function HouseRules({ catalogue, onClose }: { catalogue: Catalogue; onClose: () => void }) {
  const values = optionsOf(setup.value, catalogue);
  const claims = values.setup === "claim";
  return (
    <Dialog
      title={`House rules for ${ruleSetName(catalogue, setup.value)}`}
      class="home-house-rules"
      onClose={onClose}
      actions={
        <>
          <Button onClick={() => changeSetup({ options: {}, keepOrder: false, placeByHand: false })}>Reset</Button>
          <Button kind="primary" onClick={onClose}>
            Done
          </Button>
        </>
      }
    >
      {catalogue.options.flatMap((option) => {
        const value = values[option.id];
        const advises = option.id === "moratorium" && value === "0" && values.swaps === "off";
        return [
          value !== undefined && <OptionRow key={option.id} option={option} value={value} />,
          advises && <SwapsAdvice key="advice" />,
        ];
      })}
      <Switch
        name="Place starting armies by hand"
        summary="Take turns to place them, one at a time. You can have the rest placed for you at any point."
        on={setup.value.placeByHand || claims}
        disabled={claims}
        onChange={(placeByHand) => changeSetup({ placeByHand })}
      />
      <Switch
        name="Play in the order of the seats"
        summary="Otherwise the order of play is drawn at random."
        on={setup.value.keepOrder}
        onChange={(keepOrder) => changeSetup({ keepOrder })}
      />
    </Dialog>
  );
}
