import { fetchFile } from "./site";

/**
 * The site's scripts are gzipped files, or stand in the page itself, so each is run from a blob. A blob has no
 * neighbours, so the names by which the client's parts import each other have to be replaced.
 */
const importAtOnce = /(?<=from|import)"\.\/(part-\w+\.js)"/g;
const importLater = /import\("\.\/(part-\w+\.js)"\)/g;

const urls = new Map<string, Promise<string>>();

async function link(name: string): Promise<string> {
  const text = await (await fetchFile(name, "text/javascript")).text();
  const needed = [...text.matchAll(importAtOnce)].map(([, part = ""]) => part);
  const found = new Map(await Promise.all(needed.map(async (part) => [part, await moduleUrl(part)] as const)));
  const linked = text
    .replace(importAtOnce, (_, part: string) => `"${found.get(part)}"`)
    .replace(importLater, 'importPart("$1")');
  return URL.createObjectURL(new Blob([linked], { type: "text/javascript" }));
}

/** A URL from which a part of the client can be imported. It is always the same, or the part would run twice. */
export function moduleUrl(name: string): Promise<string> {
  const url =
    urls.get(name) ??
    link(name).catch((error) => {
      urls.delete(name);
      throw error;
    });
  urls.set(name, url);
  return url;
}

Object.assign(self, { importPart: async (name: string) => import(await moduleUrl(name)) });
