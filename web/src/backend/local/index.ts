import type { Catalogue, MapList } from "../../wire.gen";
import { Refusal } from "../refusal";
import type { Backend, Download, Standalone } from "../types";
import { type Answered, ask } from "./calls";
import { EngineChannel } from "./channel";
import { readMap } from "./importer";
import { Link } from "./link";
import type { Call } from "./messages";
import { fetchFile, type Site } from "./site";

const encode = (text: string) => new TextEncoder().encode(text);
const bytesOf = async (file: Blob) => new Uint8Array(await file.arrayBuffer());

const downloadOf = ({ text, fileName }: Answered): Download => ({
  // A type of text would have some browsers add ".txt" to the name.
  href: URL.createObjectURL(new Blob([text], { type: "application/octet-stream" })),
  fileName,
});

/** An answer that never changes, which tools/site has asked for already. It needs no engine. Throws a Refusal. */
async function prepared<T>(name: string): Promise<T> {
  try {
    return await (await fetchFile(name, "application/json")).json();
  } catch (error) {
    throw new Refusal({ code: "internal", message: error instanceof Error ? error.message : String(error) });
  }
}

/** The engine would have to hold a larger file several times over. */
const maxImportMegabytes = 200;

function standaloneOf(link: Link, { source }: Site): Standalone {
  return {
    source,
    isReady: link.isReady,
    progress: link.progress,
    trouble: link.trouble,
    isProtected: async () => (await navigator.storage?.persisted?.().catch(() => false)) ?? false,
    exportAll: async (client) =>
      downloadOf(await ask(link, { operation: "export", body: encode(JSON.stringify(client)) })),
    async importAll(file) {
      if (file.size > maxImportMegabytes * 2 ** 20) {
        const message = `That file cannot be imported: it is larger than ${maxImportMegabytes} MB.`;
        throw new Refusal({ code: "too-large", message });
      }
      const { text } = await ask(link, { operation: "import", body: await bytesOf(file) });
      protect(link);
      return JSON.parse(text);
    },
  };
}

const askBeforeLeaving = (event: Event) => event.preventDefault();

/** Called when there is something to lose, and not before, because some browsers ask the player. */
function protect(link: Link): void {
  if (link.trouble.peek() === "refused") addEventListener("beforeunload", askBeforeLeaving);
  else navigator.storage?.persist?.().catch(() => {});
}

/** Has the site kept for use with no network. It waits for the engine, so as not to fetch that twice at once. */
function install(link: Link): void {
  link.isReady.subscribe((isReady) => {
    try {
      if (isReady) navigator.serviceWorker?.register("sw.js").catch(() => {});
    } catch {
      // A browser that refuses storage may refuse this too. The site then needs the network.
    }
  });
}

/** The app itself, running in this browser. */
export function localBackend(site: Site): Backend {
  const link = new Link(site.version);
  if (site.isInstallable) install(link);
  const json = async <T>(call: Call, once = false): Promise<T> => JSON.parse((await ask(link, call, { once })).text);
  const command = async (call: Call) => void (await ask(link, call, { once: true }));
  const keep = async <T>(call: Call, body: string): Promise<T> => {
    const kept = await json<T>({ ...call, body: encode(body) }, true);
    protect(link);
    return kept;
  };
  const answerTo =
    (operation: string) =>
    <T>(query: unknown) =>
      json<T>({ operation, body: encode(JSON.stringify(query)) });
  let catalogue: Promise<Catalogue> | undefined;

  return {
    catalogue() {
      catalogue ??= prepared<Catalogue>("catalogue.json").catch((thrown) => {
        catalogue = undefined;
        throw thrown;
      });
      return catalogue;
    },

    // The engine has no drawings of the built-in maps, and until it has come the list does without the added ones.
    async maps() {
      const [builtIn, all] = await Promise.all([
        prepared<MapList>("maps.json"),
        link.isReady.peek() ? json<MapList>({ operation: "maps" }) : { maps: [] },
      ]);
      return { maps: [...builtIn.maps, ...all.maps.filter(({ info }) => !info.builtIn)] };
    },
    map: (id) => (site.files[`map-${id}.json`] ? prepared(`map-${id}.json`) : json({ operation: "map", subject: id })),
    addMap: async (files, ifTaken) => keep({ operation: "addMap", ifTaken }, await readMap(files)),
    deleteMap: (id) => command({ operation: "deleteMap", subject: id }),

    tables: () => json({ operation: "tables" }),
    createTable: (table) => keep({ operation: "createTable" }, JSON.stringify(table)),
    deleteTable: (key) => command({ operation: "deleteTable", subject: key }),
    unlistTable: (key) => command({ operation: "unlistTable", subject: key }),
    tableMap: (key) => json({ operation: "tableMap", subject: key }),
    openChannel: (key, listener) => new EngineChannel(link, key, listener),

    stats: (key) => json({ operation: "stats", subject: key }),
    replay: (key, side) => json({ operation: "replay", subject: key, side }),
    replayFile: async (file, side) => json({ operation: "replayFile", side, body: await bytesOf(file) }),
    savedGame: async (key) => downloadOf(await ask(link, { operation: "download", subject: key })),
    playerRecord: () => json({ operation: "record" }),
    puzzles: (date) => json({ operation: "puzzles", subject: date }),
    openPuzzle: (id) => keep({ operation: "openPuzzle", subject: id }, ""),
    analyse: (query, key) => json({ operation: "analyse", subject: key, body: encode(JSON.stringify(query)) }),
    position: answerTo("position"),
    trial: answerTo("trial"),
    realBoard: answerTo("realBoard"),

    standalone: standaloneOf(link, site),
  };
}
