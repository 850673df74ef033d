import type { Catalogue, Seat } from "../../wire.gen";
import type { Alerts, Backend, Devices, Invitations, Passphrase } from "../types";
import { isCookieRefused } from "./cookie";
import { command, json, send } from "./http";
import { isPassphraseWanted, stopWaiting } from "./passphrase";
import { followRoom, room } from "./room";
import { SocketChannel } from "./socket";
import { reloadIfStale } from "./upgrade";
import { formOf } from "./upload";
import { mapUrl, pushUrl, root, tableUrl } from "./urls";

const invitations: Invitations = {
  qrCode: (key) => `${tableUrl(key)}/qr.png`,
  carry: (key, token) => command("POST", `${tableUrl(key)}/carry`, { token }),
  claimSeat: (key, claim) => command("POST", `${tableUrl(key)}/seat`, claim),
};

const devices: Devices = {
  // The profile is requested whenever the player returns to the page, which is also the time to notice an upgrade.
  async profile() {
    const response = await send("GET", `${root}/me`);
    reloadIfStale(response.headers.get("Nukerisk-Client"));
    return response.json();
  },
  setName: (name) => command("PUT", `${root}/me/name`, { name }),
  code: (replace) => json("POST", `${root}/me/code`, { replace }),
  link: (linking) => json("POST", `${root}/me/device`, linking),
  unlink: () => command("DELETE", `${root}/me/device`),
};

const alerts: Alerts = {
  installServiceWorker: () =>
    navigator.serviceWorker
      .register("/sw.js", { updateViaCache: "none" })
      .then(() => navigator.serviceWorker.ready)
      .catch(() => undefined),
  pushState: () => json("GET", pushUrl),
  subscribe: (subscription) => command("PUT", pushUrl, subscription),
  unsubscribe: () => command("DELETE", pushUrl),
  testDevice: () => command("POST", `${pushUrl}/test`),
  testChannel: (key) => command("POST", `${tableUrl(key)}/webhook/test`),
  findGame: (ref) => json("GET", `${root}/me/games/${ref}`),
};

const passphrase: Passphrase = {
  isWanted: isPassphraseWanted,
  unlock: (passphrase) => command("POST", `${root}/unlock`, { passphrase }).then(() => stopWaiting(true)),
  cancel: () => stopWaiting(false),
};

let catalogue: Promise<Catalogue> | undefined;

const seenBy = (side?: Seat) => (side ? `?side=${side}` : "");

/** The server that served this page, through the routes of docs/api.md. */
export const server: Backend = {
  // It is fetched once, unless that fails.
  catalogue() {
    catalogue ??= json<Catalogue>("GET", `${root}/catalogue`).then(followRoom, (thrown) => {
      catalogue = undefined;
      throw thrown;
    });
    return catalogue;
  },

  maps: () => json("GET", `${root}/maps`),
  map: (id) => json("GET", mapUrl(id)),
  addMap: async (files, ifTaken) => json("POST", `${root}/maps${ifTaken ? `?ifTaken=${ifTaken}` : ""}`, formOf(files)),
  deleteMap: (id) => command("DELETE", mapUrl(id)),

  tables: () => json("GET", `${root}/tables`),
  createTable: (table) => json("POST", `${root}/tables`, table),
  deleteTable: (key) => command("DELETE", tableUrl(key)),
  unlistTable: (key) => command("DELETE", `${tableUrl(key)}/listing`),
  tableMap: (key) => json("GET", `${tableUrl(key)}/map`),
  openChannel: (key, listener) => new SocketChannel(key, listener),

  stats: (key) => json("GET", `${tableUrl(key)}/stats`),
  replay: (key, side) => json("GET", `${tableUrl(key)}/replay${seenBy(side)}`),
  replayFile: (file, side) => json("POST", `${root}/replays${seenBy(side)}`, file),
  savedGame: async (key) => ({ href: `${tableUrl(key)}/record`, fileName: "" }),
  playerRecord: () => json("GET", `${root}/me/record`),
  puzzles: (date) => json("GET", `${root}/puzzles/on/${date}`),
  openPuzzle: (id) => json("POST", `${root}/puzzles/${id}/attempt`),
  analyse: (query, key) => json("POST", `${key ? tableUrl(key) : root}/analyses`, query),
  position: (query) => json("POST", `${root}/positions`, query),
  trial: (query) => json("POST", `${root}/trials`, query),
  realBoard: (query) => json("POST", `${root}/real-board`, query),

  invitations,
  room,
  devices,
  alerts,
  passphrase,
  cookie: { isRefused: isCookieRefused },
};
