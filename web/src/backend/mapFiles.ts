import { Refusal } from "./refusal";

/** The limits of docs/maps.md. */
const [maxMegabytes, maxFiles] = [24, 200];

/** Refuses a map's files that are too much, before any is read or sent. Throws a Refusal. */
export function checkMapFiles(files: File[]): void {
  if (files.length > maxFiles || files.reduce((sum, { size }) => sum + size, 0) > maxMegabytes * 2 ** 20) {
    const message = `That is too much: a map may come in ${maxFiles} files, of ${maxMegabytes} MB in all.`;
    throw new Refusal({ code: "too-large", message });
  }
}
