import type { ReadonlySignal } from "@preact/signals";
import type {
  AddedMap,
  Analysis,
  AnalysisQuery,
  Catalogue,
  Created,
  IfTaken,
  Linked,
  Linking,
  MapList,
  NewTable,
  PlayerCode,
  PlayerRecord,
  PositionQuery,
  PositionReport,
  Profile,
  PushState,
  PuzzleList,
  RealBoardQuery,
  RealBoardReport,
  Replay,
  Reply,
  Seat,
  SeatClaim,
  SocketRequest,
  Stats,
  Subscription,
  TableList,
  TrialQuery,
  TrialReport,
  Update,
  WholeMap,
} from "../wire.gen";
import type { StorageTrouble } from "./local/messages";

export type { StorageTrouble };

/**
 * Everything that the client can ask of the game. docs/api.md describes each answer.
 * A promise that fails is rejected with a Refusal.
 */
export interface Backend {
  catalogue(): Promise<Catalogue>;

  maps(): Promise<MapList>;
  map(id: string): Promise<WholeMap>;
  /** Without `ifTaken`, a map whose name another has is refused as a conflict. */
  addMap(files: File[], ifTaken?: IfTaken): Promise<AddedMap>;
  deleteMap(id: string): Promise<void>;

  tables(): Promise<TableList>;
  createTable(table: NewTable): Promise<Created>;
  deleteTable(key: string): Promise<void>;
  unlistTable(key: string): Promise<void>;
  tableMap(key: string): Promise<WholeMap>;
  /** Follows a table live, until the channel is closed. */
  openChannel(key: string, listener: TableListener): Channel;

  stats(key: string): Promise<Stats>;
  /** With `side`, the game is shown as that side saw it. */
  replay(key: string, side?: Seat): Promise<Replay>;
  replayFile(file: Blob, side?: Seat): Promise<Replay>;
  /** Where to download a finished game. */
  savedGame(key: string): Promise<Download>;
  playerRecord(): Promise<PlayerRecord>;

  /** The puzzles on a date, such as "2027-01-31", with the player's progress. */
  puzzles(date: string): Promise<PuzzleList>;
  /** The table of his unfinished attempt at a puzzle, or of a new one. */
  openPuzzle(id: string): Promise<Created>;

  /** Judges one turn of a table's finished game or, with no key, of the query's record. */
  analyse(query: AnalysisQuery, key?: string): Promise<Analysis>;
  position(query: PositionQuery): Promise<PositionReport>;
  trial(query: TrialQuery): Promise<TrialReport>;
  realBoard(query: RealBoardQuery): Promise<RealBoardReport>;

  /** It is there when there is no server. */
  readonly standalone?: Standalone;

  // The rest needs a server. A screen leaves out the controls of a part that is absent.
  readonly invitations?: Invitations;
  readonly room?: RoomAccess;
  readonly devices?: Devices;
  readonly alerts?: Alerts;
  readonly passphrase?: Passphrase;
  readonly cookie?: Cookie;
}

export type Request = Omit<SocketRequest, "id">;

export interface TableListener {
  onUpdate(update: Update): void;
  /** The last position that the listener has, if any. A channel that reconnects goes on from there. */
  position(): number | undefined;
}

export type ChannelState = "connecting" | "open" | "reconnecting" | "closed";

/** A live link to one table. */
export interface Channel {
  readonly state: ReadonlySignal<ChannelState>;
  /** Why the backend closed the channel for good, if it did. */
  readonly closeReason: ReadonlySignal<string>;
  /** Resolves after the listener has been given the update that the request caused. */
  request(request: Request): Promise<Reply>;
  close(): void;
}

/** The attributes of a download link. */
export interface Download {
  /** It may be an object URL, which the caller revokes. */
  href: string;
  /** It is empty if the download names itself. */
  fileName: string;
}

/** A game that runs in the browser, and keeps everything there. */
export interface Standalone {
  /** Whether the engine has come. Until then requests wait, the list of maps lacks the added ones, and `progress` goes from 0 to 1. */
  readonly isReady: ReadonlySignal<boolean>;
  readonly progress: ReadonlySignal<number>;
  readonly trouble: ReadonlySignal<StorageTrouble | undefined>;
  /** Where the program that friends need can be had, if that is known. */
  readonly source?: string;
  /** Whether the browser has promised not to clear the site's data unasked. */
  isProtected(): Promise<boolean>;
  /** All games and maps, and the record, as one file. `client` is kept in it, and comes back from an import. */
  exportAll(client: unknown): Promise<Download>;
  /** Adds what a file has and this browser lacks. */
  importAll(file: Blob): Promise<Imported>;
}

/** How many games and maps an import has added or brought up to date. */
export interface Imported {
  games: number;
  maps: number;
  /** The puzzles whose results have changed. */
  puzzles?: number;
  /** Those of the games that had gone another way here, and are now kept twice. */
  forked: number;
  client?: unknown;
}

/** Letting other devices into a table. */
export interface Invitations {
  /** The source of an image: the table's link as a QR code. */
  qrCode(key: string): string;
  /** Redeems a link that carries a player's seats to this device. */
  carry(key: string, token: string): Promise<void>;
  /** Redeems a link that gives this device one seat. */
  claimSeat(key: string, claim: SeatClaim): Promise<void>;
}

/** Letting the host's network join a server that only he can reach. The catalogue's `shareOrigin` follows it. */
export interface RoomAccess {
  /** True once `refresh` has found that this page is at the server's machine, and may open and close it. */
  readonly maySwitch: ReadonlySignal<boolean>;
  refresh(): Promise<void>;
  setOpen(open: boolean): Promise<void>;
}

/** One player on several devices, which his private code links. */
export interface Devices {
  profile(): Promise<Profile>;
  setName(name: string): Promise<void>;
  code(replace: boolean): Promise<PlayerCode>;
  link(linking: Linking): Promise<Linked>;
  unlink(): Promise<void>;
}

/** Notifications that arrive while the page is closed. */
export interface Alerts {
  /** Installs the service worker that receives them. It resolves to nothing if the browser refuses. */
  installServiceWorker(): Promise<ServiceWorkerRegistration | undefined>;
  pushState(): Promise<PushState>;
  subscribe(subscription: Subscription): Promise<void>;
  unsubscribe(): Promise<void>;
  /** Sends a test alert to this device, or to a table's channel. The refusal says why it did not arrive. */
  testDevice(): Promise<void>;
  testChannel(key: string): Promise<void>;
  /** The player's table that an alert refers to. */
  findGame(ref: string): Promise<Created>;
}

/** The passphrase that a server may want before it opens games. */
export interface Passphrase {
  /** True while a request waits for it. That request goes ahead after `unlock`, and is refused after `cancel`. */
  readonly isWanted: ReadonlySignal<boolean>;
  unlock(passphrase: string): Promise<void>;
  cancel(): void;
}

/** The cookie by which a server recognises this device. */
export interface Cookie {
  /** True once the browser is known not to send it back. */
  readonly isRefused: ReadonlySignal<boolean>;
}
