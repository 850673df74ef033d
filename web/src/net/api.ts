import type {
  ApiError,
  Catalogue,
  Created,
  Failure,
  MapList,
  NewTable,
  Replay,
  Stats,
  TableList,
  WholeMap,
} from "../wire.gen";

/** The server's refusal, or the failure to reach it, in a sentence that can be shown. */
export class Refusal extends Error {
  constructor(readonly detail: ApiError) {
    super(detail.message);
  }
}

export const unreachable = () => new Refusal({ code: "internal", message: "The server cannot be reached." });

/** Whatever was thrown, as a refusal to show. */
export function refusalOf(thrown: unknown): ApiError {
  return thrown instanceof Refusal ? thrown.detail : { code: "internal", message: String(thrown) };
}

const root = "/api/v1";

export const tableUrl = (key: string) => `${root}/tables/${encodeURIComponent(key)}`;

async function send(method: string, url: string, body?: object): Promise<Response> {
  const isJson = body !== undefined && !(body instanceof Blob);
  const response = await fetch(url, {
    method,
    headers: isJson ? { "Content-Type": "application/json" } : {},
    body: isJson ? JSON.stringify(body) : body,
  }).catch(() => {
    throw unreachable();
  });
  if (response.ok) return response;
  const failure: Failure | undefined = await response.json().catch(() => undefined);
  throw failure?.error ? new Refusal(failure.error) : unreachable();
}

const json = async <T>(method: string, url: string, body?: object): Promise<T> =>
  (await send(method, url, body)).json();

let catalogue: Promise<Catalogue> | undefined;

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
  tableMap: (key: string) => json<WholeMap>("GET", `${tableUrl(key)}/map`),
  tables: () => json<TableList>("GET", `${root}/tables`),
  createTable: (table: NewTable) => json<Created>("POST", `${root}/tables`, table),
  deleteTable: (key: string) => send("DELETE", tableUrl(key)),
  carry: (key: string, token: string) => send("POST", `${tableUrl(key)}/carry`, { token }),
  stats: (key: string) => json<Stats>("GET", `${tableUrl(key)}/stats`),
  replay: (key: string) => json<Replay>("GET", `${tableUrl(key)}/replay`),
  replayFile: (file: Blob) => json<Replay>("POST", `${root}/replays`, file),
};
