import { missileShape, starShape, trefoilShape } from "./shapes";

/** Line icons on a 24-unit grid. */
const strokes = {
  arrow: "M4 12h16M14 6l6 6-6 6",
  back: "M20 12H4M10 6l-6 6 6 6",
  bell: "M4 18h16c-2-2-2-4-2-8a6 6 0 0 0-12 0c0 4 0 6-2 8zM10 21h4",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  blitz: "M6 6l6 6-6 6M13 6l6 6-6 6",
  bulb: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",
  cards: "M4 7h11v14H4zM9 3h11v14",
  chat: "M4 5h16v11H10l-4 4v-4H4z",
  check: "M5 12.5l4.5 4.5L19 7.5",
  chevron: "M9 6l6 6-6 6",
  clock: "M12 3a9 9 0 1 0 0 18a9 9 0 1 0 0-18M12 7v5l3 2",
  close: "M6 6l12 12M18 6L6 18",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  envelope: "M3 5h18v14H3zM3 6l9 7 9-7",
  flag: "M5 21V4h14l-3 4.5 3 4.5H5",
  search: "M10.5 4a6.5 6.5 0 1 0 0 13a6.5 6.5 0 1 0 0-13M15.3 15.3 20.5 20.5",
  globe: "M12 3a9 9 0 1 0 0 18a9 9 0 1 0 0-18M3 12h18M12 3c-5 5-5 13 0 18c5-5 5-13 0-18",
  help: "M12 2.5a9.5 9.5 0 1 0 0 19a9.5 9.5 0 1 0 0-19M9.3 9.5a2.7 2.7 0 1 1 4 2.4c-.9.5-1.3 1-1.3 2M12 17v.1",
  log: "M4 6h16M4 12h16M4 18h10",
  menu: "M3 6h18M3 12h18M3 18h18",
  minus: "M6 12h12",
  muted: "M3 9h4l5-4v14l-5-4H3zM16 9l6 6M22 9l-6 6",
  pact: "M6 3h9l4 4v14H6zM9 9h5M9 13h7M9 17.5c1.5-2 2 1 3.5-.5s2 .5 3.5 0",
  pause: "M8 5v14M16 5v14",
  person: "M12 4a4 4 0 1 0 0 8a4 4 0 1 0 0-8M4 21c0-8 16-8 16 0",
  phone: "M7 2.5h10v19H7zM11 18h2",
  play: "M7 4.5l12 7.5-12 7.5z",
  plus: "M6 12h12M12 6v12",
  sliders: "M4 7h9M17 7h3M4 17h3M11 17h9M15 4.5v5M9 14.5v5",
  restart: "M20 4v5h-5M19.5 9A8 8 0 1 0 20 13",
  skip: "M5 5l10 7-10 7zM19 5v14",
  sound: "M3 9h4l5-4v14l-5-4H3zM15.5 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12",
  undo: "M8 5L4 9l4 4M4 9h10a5.5 5.5 0 0 1 0 11h-4",
  unseen: "M2 12c5-8 15-8 20 0c-5 8-15 8-20 0M12 9.5a2.5 2.5 0 1 0 0 5a2.5 2.5 0 1 0 0-5M4 20L20 4",
  warning: "M12 3l10 18H2zM12 10v5M12 18v.1",
};

/** Solid icons, each with the box that frames it. */
const solids = {
  missile: { d: missileShape, viewBox: "-9 -9 18 18" },
  star: { d: starShape, viewBox: "-11 -11.5 22 22" },
  trefoil: { d: trefoilShape, viewBox: "-11 -11 22 22" },
};

export type IconName = keyof typeof strokes | keyof typeof solids;

const isSolid = (name: IconName): name is keyof typeof solids => name in solids;

/** A decorative icon in the text's colour: the control around it carries the label. */
export function Icon({ name, size = 20 }: { name: IconName; size?: number }) {
  const { d, viewBox } = isSolid(name) ? solids[name] : { d: strokes[name], viewBox: "0 0 24 24" };
  return (
    <svg
      class={isSolid(name) ? "icon" : "icon icon-line"}
      width={size}
      height={size}
      viewBox={viewBox}
      aria-hidden="true"
    >
      <path d={d} />
    </svg>
  );
}
