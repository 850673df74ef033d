import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { IconButton } from "../ui/Button";
import { type Camera, createCamera } from "./camera";
import { Effects } from "./Effects";
import { Ground } from "./Ground";
import { bounds, placeOf } from "./geography";
import { Arrow, Courses, Outlines } from "./Highlights";
import type { Effect, Marks, Position } from "./model";
import { Pieces } from "./Pieces";
import { type Pointing, Targets } from "./Targets";
import "./world-map.css";

interface WorldMapProps {
  position: Position;
  marks?: Marks;
  effects?: Effect[];
  /** Without it the map can be panned and zoomed, but not pointed at. */
  pointing?: Pointing;
}

const viewBox = `${bounds.x} ${bounds.y} ${bounds.width} ${bounds.height}`;

/** The world, filling its parent. The ground is a layer of its own, so that animation never repaints it. */
export function WorldMap({ position, marks = {}, effects = [], pointing }: WorldMapProps) {
  const frame = useRef<HTMLDivElement>(null);
  const stage = useRef<HTMLDivElement>(null);
  const camera = useRef<Camera>(null);
  const ground = useMemo(() => <Ground position={position} />, [position]);
  const focus = (marks.beacons?.length ? marks.beacons : marks.focus)?.join(" ");

  useLayoutEffect(() => {
    if (frame.current && stage.current) camera.current = createCamera(frame.current, stage.current);
    return camera.current?.stop;
  }, []);
  useLayoutEffect(
    () => camera.current?.show(focus ? focus.split(" ").map(placeOf) : [], !marks.afar),
    [focus, marks.afar],
  );

  return (
    <div class="map">
      <div ref={frame} class="map-frame">
        <div ref={stage} class="map-stage">
          <svg viewBox={viewBox} aria-hidden="true">
            {ground}
          </svg>
          <svg class="map-overlay" viewBox={viewBox} aria-hidden="true">
            <Effects effects={effects.filter(({ kind }) => kind === "wipe")} />
            <Outlines marks={marks} position={position} />
            {marks.arrow && <Arrow {...marks.arrow} />}
            <Pieces position={position} marks={marks} />
            <Courses marks={marks} />
            <Effects effects={effects.filter(({ kind }) => kind !== "wipe")} />
          </svg>
          {pointing && (
            <svg viewBox={viewBox} role="application" aria-label="World map. Use the arrow keys, or type a name.">
              <Targets
                position={position}
                marks={marks}
                {...pointing}
                onVisit={(place) => camera.current?.show([place], true)}
              />
            </svg>
          )}
        </div>
      </div>
      <IconButton
        class="map-world panel"
        icon="globe"
        label="Zoom in or out"
        onClick={() => camera.current?.toggleWorld()}
      />
    </div>
  );
}
