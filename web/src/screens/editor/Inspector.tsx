import { Button } from "../../ui/Button";
import { SeatBadge } from "../../ui/SeatBadge";
import { Stepper } from "../../ui/Stepper";
import { capitalize, isolate } from "../../ui/words";
import type { Seat, Territory } from "../../wire.gen";
import { useEditing } from "./editing";
import { type Choices, Field, SelectField, seatChoices } from "./fields";
import { countAt, moveCard, onGround, type Pile, pileOf, withCount, withOwner, withTerritory } from "./paint";
import { edit } from "./work";

interface CountProps {
  id: string;
  tool: "armies" | "weapons";
  /** Whose they are, where several may have some. */
  seat?: Seat;
}

function Count({ id, tool, seat }: CountProps) {
  const { draft, report } = useEditing();
  const brush = { tool, seat: seat ?? draft.turn };
  const label = seat ? `${capitalize(seat)}’s ${tool}` : capitalize(tool);
  return (
    <Field
      name={
        <>
          {seat && <SeatBadge seat={seat} />} {label}
        </>
      }
    >
      <Stepper
        label={label}
        value={countAt(draft, id, brush)}
        min={tool === "armies" && !seat ? 1 : 0}
        max={report.limits.pieces}
        onChange={(n) => edit((now) => withCount(now, id, brush, n))}
      />
    </Field>
  );
}

function LandFields({ id, land }: { id: string; land: Territory }) {
  const { draft, map, tools, colours, brush } = useEditing();
  const change = (how: (old: Territory) => Territory) => edit((now) => withTerritory(now, id, how));
  const grounds: Choices<NonNullable<Territory["ground"]> | ""> = [["", "Land"]];
  if (tools.includes("crater")) grounds.push(["crater", "Crater"]);
  if (tools.includes("wasteland")) grounds.push(["open", "Open wasteland"], ["sealed", "Sealed wasteland"]);
  const owners: Choices<Seat | ""> = seatChoices(colours);
  if (land.ground) owners.push(["", "Nobody"]);
  const piles: Choices<Pile | ""> = [
    ["", "Not placed"],
    ...draft.players.map((seat): [Pile, string] => [seat, `In ${capitalize(seat)}’s hand`]),
    ["deck", "On top of the pile"],
    ["traded", "Traded"],
  ];
  const continent = map.board.continents.find(({ territories }) => territories.includes(id));
  return (
    <>
      {land.ground === "crater" ? (
        draft.players.map((seat) => <Count key={seat} {...{ id, seat }} tool="armies" />)
      ) : (
        <>
          {!land.ground && <Count id={id} tool="armies" />}
          {tools.includes("weapons") && <Count id={id} tool="weapons" />}
          <SelectField
            label="Owner"
            choices={owners}
            value={land.owner ?? ""}
            onChange={(owner) => change((old) => ({ ...old, owner: owner || undefined }))}
          />
        </>
      )}
      {grounds.length > 1 && (
        <SelectField
          label="Ground"
          choices={grounds}
          value={land.ground ?? ""}
          onChange={(ground) => change((old) => onGround(old, ground || undefined, { ...brush, turn: draft.turn }))}
        />
      )}
      {land.opensAt && (
        <SelectField
          label="Opens at the turn of"
          choices={seatChoices(draft.players)}
          value={land.opensAt}
          onChange={(opensAt) => change((old) => ({ ...old, opensAt }))}
        />
      )}
      <SelectField
        label="Its card"
        choices={piles}
        value={pileOf(draft, id) ?? ""}
        onChange={(pile) => edit((now) => moveCard(now, id, pile || undefined))}
      />
      {continent && (
        <Button small onClick={() => edit((now) => withOwner(now, continent.territories, brush.seat))}>
          <span>
            Paint all of {isolate(continent.name)} {brush.seat}
          </span>
        </Button>
      )}
    </>
  );
}

/** All that stands in one territory or ocean. */
export function Inspector({ id }: { id: string }) {
  const { draft, map } = useEditing();
  const land = draft.territories[id];
  if (!land && !(map.geography.isOcean(id) && draft.options?.submarines === "on")) return null;
  const name = map.geography.placeName(id);
  return (
    <section class="editor-group" aria-label={name}>
      <h2>
        <bdi>{name}</bdi>
      </h2>
      {land ? (
        <LandFields {...{ id, land }} />
      ) : (
        draft.players.map((seat) => <Count key={seat} {...{ id, seat }} tool="weapons" />)
      )}
    </section>
  );
}
