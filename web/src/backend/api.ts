import { signal } from "@preact/signals";
import type {
  AddedMap,
  ApiError,
  Catalogue,
  Created,
  Failure,
  Linked,
  Linking,
  MapList,
  NewTable,
  PlayerCode,
  PlayerRecord,
  Profile,
  PushState,
  Replay,
  Seat,
  SeatClaim,
  Stats,
  Subscription,
  TableList,
  WholeMap,
} from "../wire.gen";
import { askPassphrase } from "./passphrase";
import { reloadIfStale } from "./upgrade";

/** The server's refusal, or the failure to reach it, in a sentence that can be shown. */
export class Refusal extends Error {
  constructor(readonly detail: ApiError) {
    super(detail.message);
  }
}

/** How many times a socket has opened. */
export const connectionCount = signal(0);
const connectionCountAt = new WeakMap<ApiError, number>();

export function unreachable(): Refusal {
  const detail: ApiError = { code: "internal", message: "The server cannot be reached." };
  connectionCountAt.set(detail, connectionCount.peek());
  return new Refusal(detail);
}

/** Whether a refusal is still true: that the server cannot be reached is not, once it has been. */
export const stillHolds = (refusal: ApiError) => (connectionCountAt.get(refusal) ?? Infinity) >= connectionCount.value;

/** Whatever was thrown, as a refusal to show. */
export function refusalOf(thrown: unknown): ApiError {
  return thrown instanceof Refusal ? thrown.detail : { code: "internal", message: String(thrown) };
}

const root = "/api/v1";

export const tableUrl = (key: string) => `${root}/tables/${encodeURIComponent(key)}`;

/** This browser does not send the server's cookie back, so it can keep no seat. */
export const cookieRefused = signal(false);
let cookieOffered = false;

/** The server says when it gives a device its cookie. It should have to only once, so the first time is checked. */
function watchCookie({ headers }: Response): void {
  if (headers.get("Nukerisk-Device") !== "new" || cookieOffered) return;
  cookieOffered = true;
  fetch(`${root}/tables`).then(
    (again) => {
      cookieRefused.value = again.headers.get("Nukerisk-Device") === "new";
    },
    () => {
      cookieOffered = false;
    },
  );
}

async function send(method: string, url: string, body?: object): Promise<Response> {
  const isJson = body !== undefined && !(body instanceof Blob || body instanceof FormData);
  const response = await fetch(url, {
    method,
    headers: isJson ? { "Content-Type": "application/json" } : {},
    body: isJson ? JSON.stringify(body) : body,
  }).catch(() => {
    throw unreachable();
  });
  watchCookie(response);
  if (response.ok) return response;
  const failure: Failure | undefined = await response.json().catch(() => undefined);
  if (failure?.error?.code === "locked" && (await askPassphrase())) return send(method, url, body);
  throw failure?.error ? new Refusal(failure.error) : unreachable();
}

const json = async <T>(method: string, url: string, body?: object): Promise<T> =>
  (await send(method, url, body)).json();

let catalogue: Promise<Catalogue> | undefined;

const seenBy = (side?: Seat) => (side ? `?side=${side}` : "");

/** The routes of docs/api.md. Each throws a Refusal. */
export const api = {
  /** Fetched once; a failure is not remembered. */
  catalogue(): Promise<Catalogue> {
    catalogue ??= json<Catalogue>("GET", `${root}/catalogue`).catch((thrown) => {
      catalogue = undefined;
      throw thrown;
    });
    return catalogue;
  },
  maps: () => json<MapList>("GET", `${root}/maps`),
  map: (id: string) => json<WholeMap>("GET", `${root}/maps/${encodeURIComponent(id)}`),
  addMap: (files: FormData) => json<AddedMap>("POST", `${root}/maps`, files),
  deleteMap: (id: string) => send("DELETE", `${root}/maps/${encodeURIComponent(id)}`),
  tableMap: (key: string) => json<WholeMap>("GET", `${tableUrl(key)}/map`),
  unlock: (passphrase: string) => send("POST", `${root}/unlock`, { passphrase }),
  tables: () => json<TableList>("GET", `${root}/tables`),
  createTable: (table: NewTable) => json<Created>("POST", `${root}/tables`, table),
  deleteTable: (key: string) => send("DELETE", tableUrl(key)),
  unlistTable: (key: string) => send("DELETE", `${tableUrl(key)}/listing`),
  carry: (key: string, token: string) => send("POST", `${tableUrl(key)}/carry`, { token }),
  claimSeat: (key: string, claim: SeatClaim) => send("POST", `${tableUrl(key)}/seat`, claim),
  /** It is asked for whenever the player comes back to the page, which is the time to notice an upgrade. */
  async profile(): Promise<Profile> {
    const response = await send("GET", `${root}/me`);
    reloadIfStale(response.headers.get("Nukerisk-Client"));
    return response.json();
  },
  setName: (name: string) => send("PUT", `${root}/me/name`, { name }),
  code: (replace: boolean) => json<PlayerCode>("POST", `${root}/me/code`, { replace }),
  linkDevice: (linking: Linking) => json<Linked>("POST", `${root}/me/device`, linking),
  unlinkDevice: () => send("DELETE", `${root}/me/device`),
  record: () => json<PlayerRecord>("GET", `${root}/me/record`),
  findGame: (ref: string) => json<Created>("GET", `${root}/me/games/${ref}`),
  push: () => json<PushState>("GET", `${root}/me/push`),
  subscribe: (subscription: Subscription) => send("PUT", `${root}/me/push`, subscription),
  unsubscribe: () => send("DELETE", `${root}/me/push`),
  stats: (key: string) => json<Stats>("GET", `${tableUrl(key)}/stats`),
  replay: (key: string, side?: Seat) => json<Replay>("GET", `${tableUrl(key)}/replay${seenBy(side)}`),
  replayFile: (file: Blob, side?: Seat) => json<Replay>("POST", `${root}/replays${seenBy(side)}`, file),
};
