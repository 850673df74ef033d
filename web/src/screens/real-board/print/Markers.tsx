import type { ComponentChildren } from "preact";
import { Icon } from "../../../ui/Icon";
import { submarineShape } from "../../../ui/shapes";
import type { Board, Catalogue } from "../../../wire.gen";
import { Emblem } from "../../home/Emblem";
import { OceanMark } from "./PaperMap";

const copies = (length: number, marker: ComponentChildren) => Array.from({ length }, () => marker);

/** Markers edge to edge, so that one straight cut parts two rows. */
function Grid({ title, columns, markers }: { title: string; columns: number; markers: ComponentChildren[] }) {
  return (
    <section class="paper-markers">
      <h2>{title}</h2>
      <ul class={`paper-columns-${columns}`}>
        {markers.map((marker, i) => (
          <li key={i}>{marker}</li>
        ))}
      </ul>
    </section>
  );
}

const card = (title: string, text: string) => (
  <p class="paper-card">
    <b>{title}</b>
    {text}
  </p>
);

export function CraterMarkers({ board }: { board: Board }) {
  const toll = card("The toll comes first", "Half your armies in each crater die, the loss rounded up.");
  return (
    <>
      <Grid
        title="Craters"
        columns={7}
        markers={copies(board.territories.length, <Emblem set="fallout" size={48} />)}
      />
      <Grid title="For each player with armies in a crater" columns={3} markers={copies(6, toll)} />
    </>
  );
}

const weapons = (n: number) => (
  <span class={`paper-weapon paper-weapon-${n}`}>
    <Icon name="missile" />
    {n}
  </span>
);

const wasteland = (
  <p class="paper-wasteland">
    <b>Wasteland</b>
    <span>of</span>
    <span>sealed until</span>
  </p>
);

export function WeaponMarkers({ catalogue: { board, ruleSets } }: { catalogue: Catalogue }) {
  const oceans = board.oceans.map(({ id, name }, index) => (
    <p key={id} class="paper-card">
      <svg viewBox="-14 -13 92 26" aria-hidden="true">
        <OceanMark index={index} at={{ x: 0, y: 0 }} />
        <path d={submarineShape} transform="translate(46 1) scale(1.4)" />
      </svg>
      <b>{name}</b>
    </p>
  ));
  const nameOf = (id: string) => board.territories.find((territory) => territory.id === id)?.name;
  const laneEnds = board.territories.flatMap(({ name, lanes = [] }) =>
    lanes.map((to) => card(name, `lane to ${nameOf(to)}`)),
  );
  const moratorium = Number(ruleSets.find(({ id }) => id === "thermonuclear")?.defaults.moratorium);
  const rounds = Array.from({ length: moratorium + 1 }, (_, i) =>
    i < moratorium ? card(`Round ${i + 1}`, "no launches") : card(`Round ${i + 1} and on`, "weapons may fly"),
  );
  const firstStrike = card("First strike", "The first to launch takes this, and throws it away as that turn ends.");
  return (
    <>
      <Grid title="Weapons" columns={12} markers={[...copies(60, weapons(1)), ...copies(12, weapons(5))]} />
      <Grid
        title="Wastelands: pencil in the owner, and whose turn opens it"
        columns={8}
        markers={copies(16, wasteland)}
      />
      <Grid
        title="Oceans: stand a piece of your colour here for each weapon at sea"
        columns={3}
        markers={[...oceans, firstStrike]}
      />
      <Grid
        title="The ends of the new lanes, and a track for the rounds"
        columns={4}
        markers={[...laneEnds, ...rounds]}
      />
    </>
  );
}
