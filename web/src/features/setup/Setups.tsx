import { useState } from "preact/hooks";
import { hrefOf } from "../../router";
import { changeSetup, setup } from "../../screens/home/setup";
import { Problem } from "../../ui/attempt";
import { Button, IconButton } from "../../ui/Button";
import { CopyField } from "../../ui/CopyField";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import type { Catalogue } from "../../wire.gen";
import { chooseQuery, chosenSetup, type SavedSetup, savedSetups, setupProblem, useLinkedSetup } from "./choose";
import { queryOf } from "./link";
import { namedSetups } from "./named";

const usualLength = (rounds: number) => `About\u00a0${rounds}\u00a0rounds`;

const without = (name: string, all: SavedSetup[]) => all.filter((saved) => saved.name !== name);

const SetupProblem = () => (
  <Problem refusal={setupProblem.value ? { code: "invalid", message: setupProblem.value } : undefined} />
);

interface ListProps {
  catalogue: Catalogue;
  onChoose: (query: string) => void;
}

function Named({ catalogue, onChoose }: ListProps) {
  const chosen = chosenSetup(catalogue);
  return (
    <ul class="set-ups" aria-label="Ready-made games">
      {namedSetups.map((named) => (
        <li key={named.name}>
          <button type="button" class="set-up" aria-pressed={named === chosen} onClick={() => onChoose(named.query)}>
            <Icon name={named.icon} size={28} />
            <b>{named.name}</b> <small>{usualLength(named.rounds)}</small> <span>{named.line}</span>
          </button>
        </li>
      ))}
    </ul>
  );
}

function Saved({ catalogue, onChoose }: ListProps) {
  const chosen = chosenSetup(catalogue);
  const forget = (name: string) => savedSetups.change((all) => without(name, all));
  return (
    <ul class="set-ups" aria-label="Saved set-ups">
      {savedSetups.all.value.map((saved) => (
        <li key={saved.name}>
          <button
            type="button"
            class="set-up-saved"
            aria-pressed={saved === chosen}
            onClick={() => onChoose(saved.query)}
          >
            <bdi>{saved.name}</bdi>
          </button>
          <IconButton icon="bin" label={`Forget ${saved.name}`} onClick={() => forget(saved.name)} />
        </li>
      ))}
    </ul>
  );
}

/** Saving and sharing what the home page has chosen. */
function Keep({ catalogue }: { catalogue: Catalogue }) {
  const [typed, setTyped] = useState("");
  const name = typed.trim();
  const query = queryOf(setup.value, catalogue);
  function save(event: Event) {
    event.preventDefault();
    savedSetups.change((all) => [{ name, query }, ...without(name, all)]);
    setTyped("");
  }
  return (
    <>
      <form class="set-ups-save" onSubmit={save}>
        <input
          aria-label="Name for this set-up"
          placeholder="Name what you have chosen now"
          maxLength={40}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <Button small type="submit" disabled={!name}>
          {savedSetups.all.value.some((saved) => saved.name === name) ? "Replace" : "Save"}
        </Button>
      </form>
      <p class="muted">
        This link opens the home page with the same map, rules, seats and teams.
        {setup.value.map && !setup.value.map.builtIn && " If you uploaded the map, it is there for you alone."}
      </p>
      <CopyField
        label="Link to this set-up"
        value={new URL(`${hrefOf("/")}?${query}`, catalogue.shareOrigin ?? location.href).href}
      />
    </>
  );
}

function SetupsDialog({ catalogue, onClose }: { catalogue: Catalogue; onClose: () => void }) {
  const onChoose = async (query: string) => (await chooseQuery(query, catalogue)) && onClose();
  return (
    <Dialog title="Set-ups" class="set-ups-dialog" onClose={onClose}>
      <SetupProblem />
      <Named catalogue={catalogue} onChoose={onChoose} />
      <h3 class="caption">Your own</h3>
      {savedSetups.all.value.length > 0 && <Saved catalogue={catalogue} onChoose={onChoose} />}
      <Keep catalogue={catalogue} />
    </Dialog>
  );
}

/** One row of the home page: the set-up that is chosen, or an invitation to choose one. */
export function Setups({ catalogue }: { catalogue: Catalogue }) {
  const [isOpen, setOpen] = useState(false);
  useLinkedSetup(catalogue);
  const chosen = chosenSetup(catalogue);
  const clear = () => changeSetup({ map: undefined, options: {}, teams: {}, keepOrder: false, placeByHand: false });
  return (
    <>
      <div class={chosen ? "set-ups-row set-ups-row-chosen" : "set-ups-row"}>
        <button type="button" onClick={() => setOpen(true)}>
          <b>
            <span class="visually-hidden">{chosen && "Set-ups: "}</span>
            <bdi>{chosen?.name ?? "Set-ups"}</bdi>
          </b>{" "}
          <span>
            {chosen
              ? [chosen.line ?? "One of your own.", chosen.rounds && `${usualLength(chosen.rounds)}.`].join(" ")
              : "Teams, capitals, secret missions, fog, or a short game."}
          </span>
          {!chosen && <Icon name="chevron" size={14} />}
        </button>
        {chosen && <IconButton icon="close" label="Back to a plain game" onClick={clear} />}
      </div>
      {isOpen ? <SetupsDialog catalogue={catalogue} onClose={() => setOpen(false)} /> : <SetupProblem />}
    </>
  );
}
