import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { IconButton } from "../ui/Button";
import { LineArrows, LineLabels } from "./AttackLine";
import { type Camera, createCamera } from "./camera";
import { distance } from "./curves";
import { Effects } from "./Effects";
import { Finder, useFinder } from "./Finder";
import { Ground } from "./Ground";
import { type Geography, type Place, useGeography, viewBoxOf } from "./geography";
import { Arrow, Flights, Outlines } from "./Highlights";
import type { Effect, Marks, Position } from "./model";
import { NamePlate, Pieces } from "./Pieces";
import { PlanArrows, PlanTags } from "./PlanMarks";
import { type Pointing, Targets } from "./Targets";

interface GameMapProps {
  position: Position;
  marks?: Marks;
  effects?: Effect[];
  /** Places to keep in sight, however small that makes them. Meanwhile the marks' focus waits. */
  overview?: string[];
  /** Without it the map can be panned and zoomed, but not pointed at. */
  pointing?: Pointing;
}

/** A map of more territories than this gets a button for the finder. Its key works on all. */
const hardToKnow = 50;

const isOnTheGround = ({ kind }: Effect) => kind === "wipe" || kind === "cooling";

/** How far down the map's right edge it is farthest from any number, as a share of its height. */
function emptiestOnRight({ bounds, territories, oceans, continents }: Geography): number {
  const room = (share: number) => {
    const point = { x: bounds.x + bounds.width, y: bounds.y + share * bounds.height };
    return Math.min(...[...territories, ...oceans, ...continents].map((place) => distance(place, point)));
  };
  return [0.9, 0.8, 0.7, 0.6, 0.5, 0.4, 0.3, 0.2, 0.1].reduce((best, share) =>
    room(share) > 1.2 * room(best) ? share : best,
  );
}

/** The screen's geography, filling its parent. The ground is a layer of its own, so that animation never repaints it. */
export function GameMap({ position, marks = {}, effects = [], overview, pointing }: GameMapProps) {
  const geography = useGeography();
  const { bounds, territories, placeOf } = geography;
  const toolsAt = useMemo(() => emptiestOnRight(geography), [geography]);
  const [finding, setFinding] = useFinder();
  const [found, setFound] = useState<string>();
  /** The place that has the keyboard's ring. */
  const [visited, setVisited] = useState<string>();
  const beacons = found ? [found] : (marks.beacons ?? []);
  const viewBox = viewBoxOf(bounds);
  const frame = useRef<HTMLDivElement>(null);
  const stage = useRef<HTMLDivElement>(null);
  const camera = useRef<Camera>(null);
  const ground = useMemo(() => <Ground position={position} />, [position]);
  const focus = (marks.beacons?.length ? marks.beacons : marks.focus)?.join(" ");

  useLayoutEffect(() => {
    if (frame.current && stage.current) camera.current = createCamera(frame.current, stage.current, bounds);
    return camera.current?.stop;
  }, [bounds]);
  useLayoutEffect(() => {
    if (overview) camera.current?.showAll(overview.map(placeOf));
    else camera.current?.show(focus ? focus.split(" ").map(placeOf) : [], !marks.afar);
  }, [focus, marks.afar, overview]);

  function onVisit(place: Place) {
    setVisited(place.id);
    camera.current?.show([place], true);
  }

  function onFind(place: Place) {
    setFound(place.id);
    camera.current?.show([place], true);
    stage.current?.querySelector<SVGElement>(`[data-place="${place.id}"]`)?.focus({ preventScroll: true });
  }

  return (
    <div class="map">
      <div
        ref={frame}
        class="map-frame"
        onPointerDownCapture={() => setFound(undefined)}
        onKeyDownCapture={() => setFound(undefined)}
        onBlurCapture={() => setVisited(undefined)}
      >
        <div ref={stage} class="map-stage">
          {/* A dialog makes the page inert, which would have the ground painted again unless it was so already. */}
          <div class="map-ground" inert>
            <svg viewBox={viewBox} aria-hidden="true">
              {ground}
            </svg>
          </div>
          <Effects effects={effects.filter(isOnTheGround)} />
          <svg class="map-overlay" viewBox={viewBox} aria-hidden="true">
            <Outlines marks={{ ...marks, beacons }} position={position} />
            {marks.arrow && <Arrow {...marks.arrow} />}
            <LineArrows line={marks.line} />
            {marks.plan && <PlanArrows plan={marks.plan} />}
            <Pieces position={position} marks={marks} />
            <LineLabels line={marks.line} />
            <Flights marks={marks} />
            {marks.plan && <PlanTags plan={marks.plan} position={position} />}
          </svg>
          <Effects effects={effects.filter((effect) => !isOnTheGround(effect))} />
          {pointing && (
            <svg viewBox={viewBox} role="application" aria-label="Map. Use the arrow keys, or type a name.">
              <Targets position={position} marks={marks} {...pointing} onVisit={onVisit} />
            </svg>
          )}
          <svg class="map-plates" viewBox={viewBox} style={{ "--most": geography.crowding.badges }} aria-hidden="true">
            {territories
              .filter(({ id }) => id === visited || beacons.includes(id))
              .map((territory) => (
                <NamePlate
                  key={territory.id}
                  territory={territory}
                  land={position.lands[territory.id] ?? {}}
                  draft={marks.drafts?.[territory.id]}
                />
              ))}
          </svg>
        </div>
      </div>
      <div class="map-tools" style={{ "--free": toolsAt }}>
        {territories.length > hardToKnow && (
          <IconButton class="panel" icon="search" label="Find a territory" onClick={() => setFinding(true)} />
        )}
        <IconButton
          class="map-zoom panel"
          icon="globe"
          label="Zoom in or out"
          onClick={() => camera.current?.toggleWhole()}
        />
      </div>
      {finding && <Finder position={position} onFind={onFind} onClose={() => setFinding(false)} />}
    </div>
  );
}
