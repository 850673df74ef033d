/** Everything that the map is told. It knows no rules: it draws these, and reports what is pointed at. */

import type { Plan } from "../wire.gen";

export interface Stack {
  seat: string;
  count: number;
}

export interface Land {
  owner?: string;
  armies?: number;
  weapons?: number;
  /** The armies in it, if it is a crater. */
  crater?: Stack[];
  /** `sealedBy` is the seat at whose turn a sealed one opens, if that is known. */
  wasteland?: { sealed: boolean; sealedBy?: string };
  capital?: boolean;
  /** Fog hides who and what is there. */
  hidden?: boolean;
  /** Its owner's team, and whether that is the viewer's. */
  team?: { letter: string; own: boolean };
}

export interface Position {
  lands: Record<string, Land>;
  /** Weapons by ocean, if the game has submarines. */
  seas?: Record<string, Stack[]>;
  continents?: Record<string, { bonus: number; holder?: string }>;
  extraLanes?: boolean;
  fog?: boolean;
}

/** Why a place is highlighted. */
export type Role =
  | "choice" // may be picked
  | "source" // picked first
  | "option" // may be picked as the source's target
  | "target" // picked second
  | "struck" // is or would be hit from the air
  | "aimed" // is one of a strike's several targets
  | "defender" // can intercept
  | "reach" // a submarine can hit it
  | "risk" // a triple can hit it
  | "involved"; // is merely kept bright

/** Missiles on their way, or planned. */
export interface Flight {
  from: string;
  to: string;
  count: number;
  /** One that is plotted is one of many in a plan, and is drawn faintly. */
  kind: "planned" | "plotted" | "incoming" | "interceptor";
}

export interface Marks {
  roles?: Record<string, Role>;
  /** Dims every place without a role. */
  dim?: boolean;
  arrow?: { from: string; to: string };
  /** A line of attack, with a label over each territory that it goes to. */
  line?: { from: string; to: string; label?: string }[];
  /** A way to play a turn, with its steps numbered. */
  plan?: Plan;
  flights?: Flight[];
  /** The weapons that a plan has for each target. */
  salvos?: Record<string, number>;
  /** The interceptors that can defend each place. */
  cover?: Record<string, number>;
  /** Places that a coach points at. */
  beacons?: string[];
  /** Changes not yet confirmed, by place. */
  drafts?: Record<string, { armies?: number; weapons?: number }>;
  /** Places to bring into sight when the map is too large for its frame, the most important first. */
  focus?: string[];
  /** The focus is only being watched, so it is not zoomed in on. */
  afar?: boolean;
}

type Trip = { from: string; to: string };

export type Visual =
  | ({ kind: "march"; seat: string; count: number } & Trip)
  | ({ kind: "thrust"; seat: string } & Trip)
  | ({ kind: "wipe"; loser: string } & Trip)
  /** A missile flies the part of its arc between two fractions of it. */
  | ({ kind: "missile"; span: [number, number] } & Trip)
  /** An interceptor meets the missile that is coming from `origin` to `to`. */
  | ({ kind: "interceptor"; origin: string } & Trip)
  | { kind: "blast"; at: string; fallout: boolean; killed: number }
  /** A wasteland's glow dies as it opens. */
  | { kind: "cooling"; at: string }
  | { kind: "tally"; at: string; change: number; weapons?: boolean };

/** A visual that plays once, when its key first appears. Times are in milliseconds. */
export type Effect = Visual & { key: number; delay: number; duration: number };
