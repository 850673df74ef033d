import { missileShape, trefoilShape } from "../ui/shapes";
import type { Plan, PlanStep } from "../wire.gen";
import { flightPath, groundPaths, pathOf, translate } from "./curves";
import { useGeography } from "./geography";
import { arrowPath } from "./Highlights";
import type { Position } from "./model";

/** With more salvos than this, their arcs would hide the map. The tags still show each. */
const mostArcs = 4;

/** What lies under the badges: a solid arrow for an attack, a hollow one for the strategic move, and dashes for a salvo. */
export function PlanArrows({ plan: { steps = [] } }: { plan: Plan }) {
  const geography = useGeography();
  const hasArcs = steps.filter(({ kind }) => kind === "salvo").length <= mostArcs;
  return steps.flatMap(({ kind, from = [], to }, i) =>
    from.map((source) => {
      if (!to || (kind === "salvo" && !hasArcs)) return null;
      const path =
        kind === "salvo"
          ? pathOf(flightPath(geography, source, to), 0.06, 0.94)
          : groundPaths(geography, source, to).map(arrowPath).join("");
      return <path key={`${i} ${source}`} class={`plan-${kind}`} d={path} />;
    }),
  );
}

/** One thing that a plan does in a place: a build, or a step with its number. */
interface Tag {
  kind: PlanStep["kind"] | "build";
  number?: number;
  text?: string;
  shape?: string;
}

function tagsByPlace({ armies = {}, weapons = {}, steps = [] }: Plan): Map<string, Tag[]> {
  const tags = new Map<string, Tag[]>();
  const add = (place: string, tag: Tag) => tags.set(place, [...(tags.get(place) ?? []), tag]);
  for (const [place, n] of Object.entries(armies)) add(place, { kind: "build", text: `+${n}` });
  for (const [place, n] of Object.entries(weapons)) add(place, { kind: "build", text: `+${n}`, shape: missileShape });
  for (const [i, { kind, from = [], to, weapons }] of steps.entries()) {
    const fired = kind === "salvo" || kind === "intercept" ? { text: `×${weapons}`, shape: missileShape } : {};
    const tag = { kind, number: i + 1, ...fired, ...(kind === "strike" && { shape: trefoilShape }) };
    const place = to ?? from[0];
    if (place) add(place, tag);
  }
  return tags;
}

const [height, gap, shapeWidth] = [22, 2, 13];
const numberWidth = ({ number }: Tag) => (number ? Math.max(height, 9 + 8 * String(number).length) : 0);
const textWidth = ({ text = "" }: Tag) => 7.6 * text.length;

function widthOf(tag: Tag): number {
  const label = textWidth(tag) + (tag.shape ? shapeWidth : 0);
  return label ? (numberWidth(tag) || 4) + label + 8 : numberWidth(tag);
}

function TagMark({ tag, x }: { tag: Tag; x: number }) {
  const label = (numberWidth(tag) || 4) + 2;
  const pill = { y: -height / 2, height, rx: height / 2 };
  return (
    <g class={`plan-tag plan-tag-${tag.kind}`} transform={translate({ x, y: 0 })}>
      <rect {...pill} width={widthOf(tag)} />
      {tag.number && (
        <g class="plan-number">
          <rect {...pill} width={numberWidth(tag)} />
          <text x={numberWidth(tag) / 2} y="5.2">
            {tag.number}
          </text>
        </g>
      )}
      <text x={label + textWidth(tag) / 2} y="5.2">
        {tag.text}
      </text>
      {tag.shape && (
        <path d={tag.shape} transform={`translate(${label + textWidth(tag) + shapeWidth / 2} 0) scale(0.78)`} />
      )}
    </g>
  );
}

/** What lies over the badges: above each, a row of what the plan does there. It grows with its badge. */
export function PlanTags({ plan, position }: { plan: Plan; position: Position }) {
  const { placeOf, isOcean, crowding } = useGeography();
  return (
    <g style={{ "--most": crowding.badges }}>
      {[...tagsByPlace(plan)].map(([place, tags]) => {
        const before = (end: number) => tags.slice(0, end).reduce((sum, tag) => sum + widthOf(tag) + gap, 0);
        const hasTabAbove = crowding.tabs.get(place) === "above" && position.lands[place]?.weapons;
        const y = isOcean(place) ? 26 : hasTabAbove ? -47 : -27;
        return (
          <g key={place} transform={translate(placeOf(place))} data-plan={place}>
            <g class="piece">
              <g transform={translate({ x: (gap - before(tags.length)) / 2, y })}>
                {tags.map((tag, i) => (
                  <TagMark key={i} tag={tag} x={before(i)} />
                ))}
              </g>
            </g>
          </g>
        );
      })}
    </g>
  );
}
