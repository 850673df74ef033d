import { useState } from "preact/hooks";
import { OptionRows } from "../../features/setup/OptionRows";
import { type GameSettings, teamsOf } from "../../features/setup/settings";
import { TeamRows } from "../../features/setup/TeamRows";
import { Problem, useAttempt } from "../../ui/attempt";
import { Button, IconButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { houseRules } from "../../ui/rules";
import { SeatBadge } from "../../ui/SeatBadge";
import { Switch } from "../../ui/Setting";
import { Stepper } from "../../ui/Stepper";
import { playableSeats } from "../../ui/seats";
import { capitalize, count } from "../../ui/words";
import type { MapInfo, Seat } from "../../wire.gen";
import { MapPicker } from "../home/MapPicker";
import { settingsOf } from "./check";
import { useEditing } from "./editing";
import { type Choices, Field, SelectField, seatChoices } from "./fields";
import { withoutPlayer, withPlayer } from "./paint";
import { onAnotherMap } from "./start";
import { edit, replaceWork } from "./work";

/** No game needs more rounds or sets, and the field stays narrow. */
const mostOffered = 999;

function RulesDialog({ part, onClose }: { part: "House rules" | "Teams"; onClose: () => void }) {
  const { catalogue, draft, map } = useEditing();
  // A letter that only one seat has so far is no team, and so not in the draft.
  const [settings, setSettings] = useState(() => settingsOf(draft, map.info));
  function onChange(change: Partial<GameSettings>) {
    const next = { ...settings, ...change };
    setSettings(next);
    edit({ options: next.options, teams: teamsOf(next, draft.players) });
  }
  const form = { catalogue, settings, seats: draft.players, onChange };
  return (
    <Dialog
      title={part}
      class="terms-dialog"
      onClose={onClose}
      actions={
        <Button kind="primary" onClick={onClose}>
          Done
        </Button>
      }
    >
      {part === "Teams" ? <TeamRows {...form} nameOf={capitalize} /> : <OptionRows {...form} />}
    </Dialog>
  );
}

function Players() {
  const { catalogue, draft, report } = useEditing();
  const { players } = draft;
  const fewest = Math.min(...catalogue.seatings.map((seating) => seating.players));
  const earlier = (seat: Seat, i: number) => edit({ players: players.toSpliced(i, 1).toSpliced(i - 1, 0, seat) });
  function standing(seat: Seat) {
    const player = report.scenario?.view.players.find((each) => each.seat === seat);
    if (!player || player.hidden) return "";
    return player.out ? "out" : `${count(player.armies, "army")}, ${count(player.income.total, "build")}`;
  }
  return (
    <section class="editor-group">
      <h2>Players, in order</h2>
      {players.map((seat, i) => (
        <div key={seat} class="editor-field">
          <span>
            <SeatBadge seat={seat} /> {capitalize(seat)} <small class="muted">{standing(seat)}</small>
          </span>
          <IconButton
            class="editor-earlier"
            icon="chevron"
            label={`${capitalize(seat)} plays earlier`}
            disabled={i === 0}
            onClick={() => earlier(seat, i)}
          />
          <IconButton
            icon="close"
            label={`Remove ${capitalize(seat)}`}
            disabled={players.length <= fewest}
            onClick={() => edit((now) => withoutPlayer(now, seat))}
          />
        </div>
      ))}
      <div class="editor-buttons">
        {playableSeats
          .filter((seat) => !players.includes(seat))
          .map((seat) => (
            <Button key={seat} small onClick={() => edit((now) => withPlayer(now, seat))}>
              <SeatBadge seat={seat} /> Add {capitalize(seat)}
            </Button>
          ))}
      </div>
    </section>
  );
}

function Missions() {
  const { draft, report } = useEditing();
  if (!report.missions) return null;
  const choices: Choices = [["", "None"], ...report.missions.map(({ id, text }): [string, string] => [id, text])];
  return (
    <section class="editor-group">
      <h2>Missions</h2>
      {draft.players.map((seat) => (
        <SelectField
          key={seat}
          label={`${capitalize(seat)}’s mission`}
          choices={choices}
          value={draft.missions?.[seat] ?? ""}
          onChange={(id) => edit({ missions: { ...draft.missions, [seat]: id || undefined } })}
        />
      ))}
    </section>
  );
}

function Moment() {
  const { draft } = useEditing();
  const { players, turn, lead = players[0] ?? turn, round = 1, sets = 0 } = draft;
  const stages: Choices = [
    ["build", "Its start"],
    ["combat", "After building"],
  ];
  return (
    <section class="editor-group">
      <h2>The moment</h2>
      <SelectField label="Whose turn" choices={seatChoices(players)} value={turn} onChange={(turn) => edit({ turn })} />
      <SelectField
        label="Part of the turn"
        choices={stages}
        value={draft.combat ? "combat" : "build"}
        onChange={(stage) => edit({ combat: stage === "combat" })}
      />
      <Field name="Round">
        <Stepper label="Round" value={round} min={1} max={mostOffered} onChange={(round) => edit({ round })} />
      </Field>
      <SelectField label="Led by" choices={seatChoices(players)} value={lead} onChange={(lead) => edit({ lead })} />
      <Field name="Sets traded">
        <Stepper label="Sets traded" value={sets} max={mostOffered} onChange={(sets) => edit({ sets })} />
      </Field>
      {draft.options?.["first-strike"] && (
        <Switch name="A weapon has been launched" on={!!draft.launched} onChange={(launched) => edit({ launched })} />
      )}
    </section>
  );
}

/** The map, the rules, the players and whose turn it is. */
export function GameTab() {
  const { catalogue, draft, map } = useEditing();
  const [dialog, setDialog] = useState<"map" | "House rules" | "Teams">();
  const { run, refusal } = useAttempt();
  const close = () => setDialog(undefined);
  const chooseMap = ({ id }: MapInfo) => run(async () => replaceWork(await onAnotherMap(draft, id, catalogue)));
  const changed = houseRules(catalogue, { set: draft.rules, options: draft.options ?? {} });
  return (
    <>
      <div class="editor-group">
        <SelectField
          label="Rules"
          choices={catalogue.ruleSets.map(({ id, name }) => [id, name])}
          value={draft.rules}
          onChange={(rules) => edit({ rules })}
        />
        <div class="editor-buttons">
          <Button small onClick={() => setDialog("map")}>
            <span>
              Map: <bdi>{map.info.title}</bdi>
            </span>
          </Button>
          {(["House rules", "Teams"] as const).map((part) => (
            <Button key={part} small onClick={() => setDialog(part)}>
              {part}
            </Button>
          ))}
        </div>
        {changed.length > 0 && <p class="muted">{changed.join(". ")}.</p>}
        <Problem refusal={refusal} />
      </div>
      <Moment />
      <Players />
      <Missions />
      {dialog === "map" ? (
        <MapPicker
          takesDrops
          chosen={draft.map ?? ""}
          onChoose={(chosen) => chosen.id !== draft.map && chooseMap(chosen)}
          onClose={close}
        />
      ) : (
        dialog && <RulesDialog part={dialog} onClose={close} />
      )}
    </>
  );
}
