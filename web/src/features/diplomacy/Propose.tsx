import { useState } from "preact/hooks";
import { useGeography } from "../../map/geography";
import type { Visit } from "../../table/visit";
import { Problem, useAttempt } from "../../ui/attempt";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { SeatBadge } from "../../ui/SeatBadge";
import { Segmented } from "../../ui/Segmented";
import { Setting, Switch } from "../../ui/Setting";
import { Stepper } from "../../ui/Stepper";
import type { PactChoices, PactKind, PactOffer, Seat, Sitter } from "../../wire.gen";
import { AttitudeLine, attitudeOf } from "./Attitudes";
import { isRequest, pactKinds } from "./kinds";
import { type Choices, complete, isWhole } from "./terms";

const mostRounds = 20;

interface SeatChoiceProps {
  label: string;
  sitters: Sitter[];
  value: Seat;
  onChange: (seat: Seat) => void;
}

function SeatChoice({ sitters, ...choice }: SeatChoiceProps) {
  const segments = sitters.map(({ seat, name }) => ({
    value: seat,
    content: (
      <>
        <SeatBadge seat={seat} /> {name}
      </>
    ),
  }));
  return (
    <>
      <h3 class="caption">{choice.label}</h3>
      <Segmented class="propose-seats" segments={segments} {...choice} />
    </>
  );
}

function KindChoice({
  kinds,
  value,
  onChange,
}: {
  kinds: PactKind[];
  value: PactKind;
  onChange: (kind: PactKind) => void;
}) {
  const segments = kinds.map((kind) => ({
    value: kind,
    label: pactKinds[kind].name,
    content: (
      <>
        <b>{pactKinds[kind].name}</b>
        <span class="muted">{pactKinds[kind].promise}</span>
      </>
    ),
  }));
  return (
    <>
      <h3 class="caption">Terms</h3>
      <Segmented class="propose-kinds" label="Terms" {...{ segments, value, onChange }} />
    </>
  );
}

interface PlaceChoiceProps {
  name: string;
  /** Stands in for a list with nothing in it. */
  none: string;
  options: [value: string, label: string][];
  value?: string;
  onChange: (value: string) => void;
}

function PlaceChoice({ name, none, options, value, onChange }: PlaceChoiceProps) {
  return (
    <Setting name={name} summary={options.length === 0 && none}>
      {options.length > 0 && (
        <select aria-label={name} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
          {options.map(([id, label]) => (
            <option key={id} value={id}>
              {label}
            </option>
          ))}
        </select>
      )}
    </Setting>
  );
}

interface ObjectChoiceProps {
  terms: PactOffer;
  choices: Choices;
  change: (terms: Partial<PactOffer>) => void;
}

/** Chooses the player or the place that the terms are about, if they need one. */
function ObjectChoice({ terms, choices, change }: ObjectChoiceProps) {
  const { placeName, continentName } = useGeography();
  if (terms.against) {
    const onChange = (against: Seat) => change({ against });
    return <SeatChoice label="Against" sitters={choices.enemies} value={terms.against} onChange={onChange} />;
  }
  if (terms.kind === "border") {
    return (
      <PlaceChoice
        name="Border"
        none="You share no border."
        options={choices.borders.map((pair) => [pair.join(), pair.map(placeName).join(" and ")])}
        value={terms.border?.join()}
        onChange={(pair) => change({ border: pair.split(",") })}
      />
    );
  }
  if (terms.kind === "warning") {
    return (
      <PlaceChoice
        name="Continent"
        none="You have no land."
        options={choices.continents.map((id) => [id, id ? continentName(id) : "None: nukes only"])}
        value={terms.continent}
        onChange={(continent) => change({ continent })}
      />
    );
  }
  return isRequest(terms.kind) ? (
    <PlaceChoice
      name="Territory"
      none="Your teammate has none in reach."
      options={choices.territories.map((id) => [id, placeName(id)])}
      value={terms.territory}
      onChange={(territory) => change({ territory })}
    />
  ) : null;
}

function sendLabel(kind: PactKind): string {
  if (isRequest(kind)) return "Ask";
  return kind === "warning" ? "Give the warning" : "Send the proposal";
}

interface ProposeProps {
  visit: Visit;
  from: Seat;
  allowed: PactChoices;
  onClose: () => void;
}

/** Draws up a pact, a warning or a request to a teammate. */
export function Propose({ visit, from, allowed, onClose }: ProposeProps) {
  const [draft, setDraft] = useState<Partial<PactOffer>>({});
  const { run, busy, refusal } = useAttempt();
  const change = (terms: Partial<PactOffer>) => setDraft({ ...draft, ...terms });
  const { terms, choices } = complete(visit, from, allowed, draft);
  const { kind, to, rounds, secret = false } = terms;
  const attitude = attitudeOf(visit, to, from);

  return (
    <Dialog
      title={isRequest(kind) ? "Ask a teammate" : "Propose a pact"}
      class="propose"
      onClose={onClose}
      actions={
        <Button
          kind="primary"
          disabled={busy || !isWhole(terms)}
          onClick={() => run(() => visit.connection.request({ propose: terms }).then(onClose))}
        >
          {sendLabel(kind)}
        </Button>
      }
    >
      <SeatChoice label="With" sitters={choices.partners} value={to} onChange={(to) => change({ to })} />
      {attitude && <AttitudeLine visit={visit} attitude={attitude} />}
      <KindChoice kinds={choices.kinds} value={kind} onChange={(kind) => change({ kind })} />
      <ObjectChoice {...{ terms, choices, change }} />
      {rounds !== undefined && (
        <Setting name="Rounds">
          <Stepper label="Rounds" value={rounds} min={1} max={mostRounds} onChange={(rounds) => change({ rounds })} />
        </Setting>
      )}
      {choices.isAlwaysSecret ? (
        <p class="muted">Only the two of you will know of it.</p>
      ) : (
        <Switch
          name="Secret"
          summary="Only the two of you will know of it."
          on={secret}
          onChange={(secret) => change({ secret })}
        />
      )}
      <Problem refusal={refusal} />
    </Dialog>
  );
}
