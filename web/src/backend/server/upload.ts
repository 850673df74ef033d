import { Refusal } from "../refusal";

/** The limits of docs/maps.md. They are checked here too, because a browser cannot read a refusal while it is still uploading. */
const [maxMegabytes, maxFiles] = [24, 200];

/** A map's files as the form that uploads them. Throws a Refusal. */
export function formOf(files: File[]): FormData {
  if (files.length > maxFiles || files.reduce((sum, { size }) => sum + size, 0) > maxMegabytes * 2 ** 20) {
    const message = `That is too much: a map may come in ${maxFiles} files, of ${maxMegabytes} MB in all.`;
    throw new Refusal({ code: "too-large", message });
  }
  const form = new FormData();
  for (const file of files) form.append("file", file, file.name);
  return form;
}
