import { useState } from "preact/hooks";
import { world } from "../../features/map-library/world";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Setting } from "../../ui/Setting";
import type { RealBoardWasteland, RealBoardWeapons } from "../../wire.gen";
import { nameIn } from "./notebook";
import type { Following } from "./Turn";

type Props = Following & { weapons: RealBoardWeapons };

function firstStrikeInWords({ kept, weapons: { firstLauncher, firstLaunchRound, mayDouble } }: Props): string {
  if (!firstLauncher)
    return mayDouble ? "Still there. Whoever launches first may double, for that turn." : "Not in this game.";
  const name = nameIn(kept.names, firstLauncher);
  return mayDouble
    ? `${name} has it, and may double until this turn ends.`
    : `Gone. ${name} launched first, in round ${firstLaunchRound}.`;
}

function PickTerritory({ catalogue, weapons, note, onClose }: Props & { onClose: () => void }) {
  const layWaste = (territory: string) => {
    onClose();
    note({ kind: "waste", territory });
  };
  return (
    <Dialog title="Which territory?" onClose={onClose}>
      {catalogue.board.continents.map(({ id, name, territories }) => (
        <fieldset key={id} class="real-board-pairs real-board-continent">
          <legend class="caption">{name}</legend>
          {territories.map((id) => (
            <Button
              key={id}
              small
              disabled={weapons.wastelands?.some(({ territory }) => territory === id)}
              onClick={() => layWaste(id)}
            >
              {world.placeName(id)}
            </Button>
          ))}
        </fieldset>
      ))}
    </Dialog>
  );
}

function Wasteland({ territory, opensAt, opensIn, kept, report, note, busy }: Following & RealBoardWasteland) {
  const when = opensAt && `Sealed until ${nameIn(kept.names, opensAt)}’s turn in round ${opensIn}`;
  return (
    <li class={when ? "real-board-sealed" : undefined}>
      <p>
        <b>{world.placeName(territory)}</b>
        <span class="muted">{when || "Open"}</span>
      </p>
      {!when && (
        <Button small disabled={busy} onClick={() => note({ kind: "enter", territory })}>
          Entered
        </Button>
      )}
      {report.craters && (
        <Button small kind="fallout" disabled={busy} onClick={() => note({ kind: "crater", territory })}>
          Nuked
        </Button>
      )}
    </li>
  );
}

/** The moratorium, the first strike and the wastelands. */
export function Weapons(props: Props) {
  const { weapons, report, note } = props;
  const { launchFrom, firstLauncher, mayDouble, wastelands } = weapons;
  const [isPicking, setPicking] = useState(false);
  const busy = props.busy || Boolean(report.rollForLead || report.winner);
  const disabled = busy || Boolean(launchFrom);
  // With a roll for the lead, the first launch matters even where it doubles nothing.
  const awaitsLaunch = !firstLauncher && (mayDouble || props.kept.options.initiative === "on");
  return (
    <section class="real-board-weapons panel" aria-label="Weapons">
      <Setting
        name="Moratorium"
        summary={launchFrom ? `No launch before round ${launchFrom}.` : "Over. Weapons may fly."}
      />
      <Setting name="First strike" summary={firstStrikeInWords(props)}>
        {awaitsLaunch && (
          <Button small kind="flare" icon="missile" disabled={disabled} onClick={() => note({ kind: "launch" })}>
            First launch
          </Button>
        )}
      </Setting>
      <Setting name="Wastelands" summary={!wastelands && "None."}>
        <Button small icon="plus" disabled={disabled} onClick={() => setPicking(true)}>
          New wasteland
        </Button>
      </Setting>
      {wastelands && (
        <ul aria-label="Wastelands">
          {wastelands.map((wasteland) => (
            <Wasteland key={wasteland.territory} {...props} {...wasteland} busy={busy} />
          ))}
        </ul>
      )}
      {isPicking && <PickTerritory {...props} onClose={() => setPicking(false)} />}
    </section>
  );
}
