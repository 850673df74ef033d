import { classes } from "../ui/classes";
import { SeatMark } from "../ui/SeatBadge";
import { missileShape, seatShape, submarineShape, trefoilShape } from "../ui/shapes";
import { translate } from "./curves";
import { type Continent, type Place, type Territory, useGeography } from "./geography";
import { Insignia } from "./Insignia";
import type { Land, Marks, Position, Role, Stack } from "./model";

type Draft = NonNullable<Marks["drafts"]>[string];

const signed = (n: number) => (n > 0 ? `+${n}` : `−${-n}`);

function WeaponsTab({ count, offset }: { count: number; offset: number }) {
  const width = 32 + 7.5 * String(count).length;
  return (
    <g class="piece-tab" transform={`translate(${offset} 0)`}>
      <rect x="4" y="-10.5" width={width} height="21" rx="4" />
      <path d={missileShape} transform="translate(24 0) scale(0.9)" />
      <text x="30.5" y="5.2">
        {count}
      </text>
    </g>
  );
}

function DraftChip({ armies = 0, weapons = 0 }: Draft) {
  const text = [armies, weapons].filter(Boolean).map(signed).join("  ");
  if (!text) return null;
  const width = text.length * 7.2 + (weapons ? 20 : 10);
  return (
    <g key={text} class="piece-draft" transform={`translate(${-width / 2} -30)`}>
      <rect y="-10" width={width} height="20" rx="10" />
      <text x={width / 2 - (weapons ? 5 : 0)} y="5.4">
        {text}
      </text>
      {weapons !== 0 && <path d={missileShape} transform={`translate(${width - 10} 0) scale(0.8)`} />}
    </g>
  );
}

function WastelandBadge({ owner, sealed }: { owner?: string; sealed: boolean }) {
  return (
    <g class={classes("piece-waste", owner && `seat-${owner}`)}>
      <path d={seatShape(owner)} />
      <path d={sealed ? "M-6-2h12v9.5h-12zM-3.5-2v-2.5a3.5 3.5 0 0 1 7 0V-2" : "M-5 8V-7h4l1 2h6v7h-5l-1-2h-5"} />
    </g>
  );
}

const craterBadge = (
  <g class="piece-crater">
    <circle r="16" />
    <path d={trefoilShape} transform="scale(1.2)" />
  </g>
);

/** Small badges in centred rows of three. */
function Occupants({ stacks, y }: { stacks: Stack[]; y: number }) {
  return stacks.map(({ seat, count }, i) => {
    const row = Math.floor(i / 3);
    const x = ((i % 3) - (Math.min(3, stacks.length - row * 3) - 1) / 2) * 31;
    return (
      <g key={seat} transform={`translate(${x} ${y + row * 28}) scale(0.8)`}>
        <SeatMark seat={seat} count={count} />
      </g>
    );
  });
}

function RoleRing({ role }: { role?: Role }) {
  if (role === "target")
    return <path class="piece-brackets" d="M-22-12v-10h10M12-22h10v10M22 12v10h-10M-12 22h-10v-10" />;
  if (role === "source" || role === "option" || role === "choice")
    return <circle class={`piece-ring-${role}`} r="22.5" />;
  return null;
}

function Name({ territory: { id, label, x, y }, land }: { territory: Territory; land: Land }) {
  const style = { "--until": useGeography().crowding.names.get(id), transformOrigin: `${x}px ${y}px` };
  const top = label.y + 4.4 - (label.lines.length - 1) * 6.5;
  // A wasteland's state goes under its name or its badge, whichever is lower.
  const state = label.y > y + 10 ? { x: label.x, y: top + label.lines.length * 13 } : { x, y: y + 30 };
  const sealedBy = land.wasteland?.sealedBy;
  return (
    <g
      style={style}
      class={classes("piece-name", land.crater && "piece-name-crater", land.wasteland && "piece-name-waste")}
    >
      {label.lines.map((line, i) => (
        <text key={line} x={label.x} y={top + i * 13}>
          {line}
        </text>
      ))}
      {land.wasteland && (
        <text class="piece-state" x={state.x - (sealedBy ? 7 : 0)} y={state.y}>
          {sealedBy ? "SEALED TILL" : land.wasteland.sealed ? "SEALED" : "OPEN"}
        </text>
      )}
      {sealedBy && (
        <g transform={`translate(${state.x + 35} ${state.y - 4}) scale(0.36)`}>
          <SeatMark seat={sealedBy} />
        </g>
      )}
    </g>
  );
}

interface PieceProps {
  role?: Role;
  draft?: Draft;
}

function TerritoryPiece({ territory, land, role, draft }: PieceProps & { territory: Territory; land: Land }) {
  const armies = (land.armies ?? 0) + (draft?.armies ?? 0);
  const weapons = (land.weapons ?? 0) + (draft?.weapons ?? 0);
  const nameBelow = Math.abs(territory.label.x - territory.x) < 30 && territory.label.y > territory.y;
  const occupantsY = nameBelow ? territory.label.y - territory.y + 15 + 7 * territory.label.lines.length : 32;
  return (
    <g transform={translate(territory)}>
      <g class="piece">
        <RoleRing role={role} />
        {weapons > 0 && <WeaponsTab count={weapons} offset={armies > 99 ? 7 : 0} />}
        {land.crater && craterBadge}
        {land.wasteland && <WastelandBadge owner={land.owner} sealed={land.wasteland.sealed} />}
        {land.owner && !land.wasteland && (
          <g key={land.owner} class="piece-badge">
            <SeatMark seat={land.owner} count={armies} />
          </g>
        )}
        <Insignia land={land} />
        {land.crater && <Occupants stacks={land.crater} y={occupantsY} />}
        <DraftChip {...draft} />
      </g>
    </g>
  );
}

function Fleet({ ocean, stacks, role, draft }: PieceProps & { ocean: Place; stacks: Stack[] }) {
  const width = 46 + 23 * stacks.length;
  return (
    <g transform={translate(ocean)}>
      <g class={classes("piece fleet", role && `fleet-${role}`)}>
        <text class="fleet-name" y="-19">
          {ocean.name}
        </text>
        <rect x={-width / 2} y="-12" width={width} height="25" rx="12.5" />
        <path class="fleet-hull" d={submarineShape} transform={`translate(${24 - width / 2} 1.5) scale(0.74)`} />
        {stacks.map(({ seat, count }, i) => (
          <g key={seat} transform={`translate(${53 - width / 2 + 23 * i} 0.5) scale(0.64)`}>
            <SeatMark seat={seat} count={count} />
          </g>
        ))}
        <g transform="translate(0 55)">
          <DraftChip {...draft} />
        </g>
      </g>
    </g>
  );
}

function ContinentLabel({ continent, bonus, holder }: { continent: Continent; bonus: number; holder?: string }) {
  const { lines } = continent;
  return (
    <g class="continent" transform={translate(continent)}>
      {lines.map((line, i) => (
        <text key={line} x="1.5" y={(i + 1 - lines.length) * 18}>
          {line}
        </text>
      ))}
      <path class="continent-rule" d={holder ? "M-38 17h12M38 17h-12" : "M-32 17h12M32 17h-12"} />
      {holder && (
        <g transform="translate(-12 17) scale(0.44)">
          <SeatMark seat={holder} />
        </g>
      )}
      <text class={classes("continent-bonus", holder && "continent-held")} x={holder ? 10 : 0} y="23.5">
        +{bonus}
      </text>
    </g>
  );
}

/** Names, badges, fleets and continents' bonuses. */
export function Pieces({ position, marks }: { position: Position; marks: Marks }) {
  const { continents, oceans, territories, crowding } = useGeography();
  const marked = (id: string) => ({ role: marks.roles?.[id], draft: marks.drafts?.[id] });
  const dimmed = (id: string) => classes(marks.dim && !marks.roles?.[id] && "piece-dimmed");
  const { seas, lands } = position;
  return (
    <g class="pieces" style={{ "--most": crowding.badges }}>
      <path class="continent-leader" d={continents.map(({ leader }) => leader).join("")} />
      {continents.map((continent) => {
        const held = position.continents?.[continent.id];
        return held && <ContinentLabel key={continent.id} continent={continent} {...held} />;
      })}
      {seas &&
        oceans.map((ocean) => (
          <g key={ocean.id} class={dimmed(ocean.id)}>
            <Fleet ocean={ocean} stacks={seas[ocean.id] ?? []} {...marked(ocean.id)} />
          </g>
        ))}
      {territories.map((territory) => (
        <g key={territory.id} class={dimmed(territory.id)}>
          <Name territory={territory} land={lands[territory.id] ?? {}} />
          <TerritoryPiece territory={territory} land={lands[territory.id] ?? {}} {...marked(territory.id)} />
        </g>
      ))}
    </g>
  );
}
