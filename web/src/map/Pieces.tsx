import { classes } from "../ui/classes";
import { SeatMark } from "../ui/SeatBadge";
import { missileShape, seatShape, submarineShape, trefoilShape } from "../ui/shapes";
import { sizeOfName, type TabSide } from "./crowding";
import { translate } from "./curves";
import { type Continent, type Place, type Territory, useGeography } from "./geography";
import { Insignia } from "./Insignia";
import type { Land, Marks, Position, Role, Stack } from "./model";

type Draft = NonNullable<Marks["drafts"]>[string];

const signed = (n: number) => (n > 0 ? `+${n}` : `−${-n}`);

const forcesIn = (land: Land, draft?: Draft) => ({
  armies: (land.armies ?? 0) + (draft?.armies ?? 0),
  weapons: (land.weapons ?? 0) + (draft?.weapons ?? 0),
});

interface TabProps {
  weapons: number;
  armies: number;
  side: TabSide;
  /** It is drawn after its badge, and so must not reach under it. */
  isOnTop?: boolean;
}

function WeaponsTab({ weapons, armies, side, isOnTop }: TabProps) {
  const width = 20 + 7.5 * String(weapons).length;
  const offset = armies > 99 ? 7 : 0;
  const reach = isOnTop ? 0 : 12;
  const { x, y, under } = {
    right: { x: 16 + offset, y: 0, under: -reach },
    left: { x: -16 - offset - width, y: 0, under: reach },
    above: { x: -width / 2, y: -25, under: 0 },
  }[side];
  return (
    <g class="piece-tab" transform={translate({ x, y })}>
      <rect x={Math.min(0, under)} y="-10.5" width={width + Math.abs(under)} height="21" rx="4" />
      <path d={missileShape} transform="translate(8 0) scale(0.9)" />
      <text x="14.5" y="5.2">
        {weapons}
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

const flameShape =
  "M0-10C1-5 7-3 7 3A7 6.5 0 0 1 2 9C4 5 1 4 0 1C-1 4-4 5-2 9A7 6.5 0 0 1-7 3C-7 0-5.5-2-4-4L-2.5-1C-1-4-2-7 0-10z";

function WastelandBadge({ owner, sealed }: { owner?: string; sealed: boolean }) {
  return (
    <g class={classes("piece-waste", owner && `seat-${owner}`)}>
      <path d={seatShape(owner)} />
      {sealed ? (
        <path class="piece-flame" d={flameShape} />
      ) : (
        <path class="piece-flag" d="M-5 8V-7h4l1 2h6v7h-5l-1-2h-5" />
      )}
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

const firstBaseline = ({ y, lines }: Territory["label"]) => y + 4.4 - (lines.length - 1) * 6.5;

function NameLines({ label }: Pick<Territory, "label">) {
  return label.lines.map((line, i) => (
    <text key={line} x={label.x} y={firstBaseline(label) + i * 13}>
      {line}
    </text>
  ));
}

function Name({ territory: { id, label, x, y }, land }: { territory: Territory; land: Land }) {
  const style = { "--until": useGeography().crowding.names.get(id), transformOrigin: `${x}px ${y}px` };
  // A wasteland's state goes under its name or its badge, whichever is lower.
  const state = label.y > y + 10 ? { x: label.x, y: firstBaseline(label) + label.lines.length * 13 } : { x, y: y + 30 };
  const sealedBy = land.wasteland?.sealedBy;
  return (
    <g
      style={style}
      class={classes("piece-name", land.crater && "piece-name-crater", land.wasteland && "piece-name-waste")}
    >
      <NameLines label={label} />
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

/**
 * A territory's name, on a dark plate, and its count of weapons, to lie over a ring that points at it.
 * They are shown however far the map is zoomed out.
 */
export function NamePlate({ territory, land, draft }: { territory: Territory; land: Land; draft?: Draft }) {
  const { id, label, x, y } = territory;
  const side = useGeography().crowding.tabs.get(id);
  const { x: width, y: height } = sizeOfName(label.lines);
  const { armies, weapons } = forcesIn(land, draft);
  return (
    <g class="name-plate" style={{ transformOrigin: `${x}px ${y}px` }}>
      <rect x={label.x - width / 2 - 4} y={label.y - height / 2 - 3} width={width + 8} height={height + 7} rx="4" />
      <NameLines label={label} />
      {side && weapons > 0 && (
        <g transform={translate(territory)}>
          <WeaponsTab {...{ weapons, armies, side }} isOnTop />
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
  const { tabs } = useGeography().crowding;
  const { armies, weapons } = forcesIn(land, draft);
  const tab = weapons > 0 ? tabs.get(territory.id) : undefined;
  const nameBelow = Math.abs(territory.label.x - territory.x) < 30 && territory.label.y > territory.y;
  const occupantsY = nameBelow ? territory.label.y - territory.y + 15 + 7 * territory.label.lines.length : 32;
  return (
    <g transform={translate(territory)}>
      <g class="piece">
        <RoleRing role={role} />
        {tab && <WeaponsTab {...{ weapons, armies }} side={tab} />}
        {land.crater && craterBadge}
        {land.wasteland && <WastelandBadge owner={land.owner} sealed={land.wasteland.sealed} />}
        {land.owner && !land.wasteland && (
          <g key={land.owner} class="piece-badge">
            <SeatMark seat={land.owner} count={armies} />
          </g>
        )}
        <Insignia land={land} onRight={tab === "left"} />
        {land.crater && <Occupants stacks={land.crater} y={occupantsY} />}
        <g transform={tab === "above" ? "translate(0 -17)" : undefined}>
          <DraftChip {...draft} />
        </g>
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
