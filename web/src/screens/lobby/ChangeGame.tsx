import { useState } from "preact/hooks";
import { ClockRows } from "../../features/setup/ClockRows";
import { Conflicts } from "../../features/setup/Conflicts";
import { OptionRows } from "../../features/setup/OptionRows";
import {
  conflictsOf,
  defaultsOf,
  type GameSettings,
  lettersOf,
  optionsOf,
  teamsOf,
} from "../../features/setup/settings";
import { TeamRows } from "../../features/setup/TeamRows";
import { withBank } from "../../table/clocks";
import type { Visit } from "../../table/visit";
import { Problem, useAttempt } from "../../ui/attempt";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Setting } from "../../ui/Setting";
import { nameOf } from "../../ui/seats";
import type { Clock } from "../../wire.gen";
import { MapPicker } from "../home/MapPicker";

/** A table's settings. Only options that differ from the defaults are kept, so that another rule set brings its own. */
function settingsOf({ catalogue, table: { rules, map } }: Visit): GameSettings {
  const defaults = defaultsOf(rules, catalogue);
  const options = Object.fromEntries(Object.entries(rules.options).filter(([id, value]) => value !== defaults[id]));
  return { set: rules.set, map, options, teams: lettersOf(rules.teams) };
}

type Part = "Map" | "Rules" | "Teams" | "Clocks";

/** Has the server change the game, whole. */
function send({ catalogue, connection, table }: Visit, settings: GameSettings, clock: Clock) {
  if (table.fromFile) return connection.request({ setUp: { clock } });
  const teams = teamsOf(settings, seatsOf(table));
  const options = optionsOf(settings, catalogue);
  return connection.request({ setUp: { rules: settings.set, map: settings.map?.id, options, teams, clock } });
}

const seatsOf = ({ seats }: Visit["table"]) => seats.map(({ seat }) => seat);

/** One part of the game, as a draft: the guests see nothing of it until it is applied. */
function ChangeDialog({ visit, part, onClose }: { visit: Visit; part: Part; onClose: () => void }) {
  const { catalogue, table } = visit;
  const [settings, setSettings] = useState(settingsOf(visit));
  const [clock, setClock] = useState<Clock>({ bankSeconds: 0, ...table.clock });
  const { run, busy, refusal } = useAttempt();
  const seats = seatsOf(table);
  const form = {
    catalogue,
    settings,
    seats,
    onChange: (change: Partial<GameSettings>) => setSettings({ ...settings, ...change }),
  };
  const actions = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button
        kind="primary"
        disabled={busy || (part !== "Clocks" && conflictsOf(settings, seats, catalogue).length > 0)}
        onClick={() => run(() => send(visit, settings, withBank(clock, catalogue)).then(onClose))}
      >
        Apply
      </Button>
      <Problem refusal={refusal} />
    </>
  );
  return (
    <Dialog title={part} class={part === "Rules" ? "terms-dialog" : undefined} actions={actions} onClose={onClose}>
      {part === "Rules" && (
        <>
          <Setting name="Rule set" summary={catalogue.ruleSets.find(({ id }) => id === settings.set)?.summary}>
            <select
              aria-label="Rule set"
              value={settings.set}
              onChange={(event) => form.onChange({ set: event.currentTarget.value })}
            >
              {catalogue.ruleSets.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </select>
          </Setting>
          <OptionRows {...form} />
        </>
      )}
      {part === "Teams" && <TeamRows {...form} nameOf={(seat) => nameOf(table.seats, seat)} />}
      {part === "Clocks" && (
        <ClockRows catalogue={catalogue} clock={clock} onChange={setClock} hasWeapons={table.rules.weapons} />
      )}
    </Dialog>
  );
}

/** Why the game as it stands should not start. A change of seats or map can bring that about. */
export const conflictsAt = (visit: Visit) =>
  visit.table.fromFile ? [] : conflictsOf(settingsOf(visit), seatsOf(visit.table), visit.catalogue);

/** The host's buttons for changing the game in its lobby. */
export function ChangeGame({ visit }: { visit: Visit }) {
  const [part, setPart] = useState<Part>();
  const { run, refusal } = useAttempt();
  const { map, clock, fromFile } = visit.table;
  const close = () => setPart(undefined);
  const parts: Part[] = fromFile ? ["Clocks"] : ["Map", "Rules", "Teams", "Clocks"];
  return (
    <div class="lobby-change">
      <span class="caption">Change</span>
      {parts.map((each) => (
        <Button key={each} small aria-label={`Change the ${each.toLowerCase()}`} onClick={() => setPart(each)}>
          {each}
        </Button>
      ))}
      <Problem refusal={refusal} />
      <Conflicts conflicts={conflictsAt(visit)} />
      {part === "Map" ? (
        <MapPicker
          takesDrops
          chosen={map.id}
          onChoose={(chosen) => run(() => send(visit, { ...settingsOf(visit), map: chosen }, clock))}
          onClose={close}
        />
      ) : (
        part && <ChangeDialog visit={visit} part={part} onClose={close} />
      )}
    </div>
  );
}
