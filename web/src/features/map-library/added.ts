import { signal } from "@preact/signals";
import { api, Refusal, refusalOf } from "../../backend/api";
import type { AddedMap } from "../../wire.gen";

/** Counts this page's uploads and deletions, so that a list of maps knows when to be fetched again. */
export const mapListChanges = signal(0);

/** As in docs/maps.md. A browser cannot read the refusal of an upload that it is still sending. */
const [maxMegabytes, maxFiles] = [24, 200];

/** Uploads a map's files. Throws a Refusal. */
export async function addMap(files: File[]): Promise<AddedMap> {
  if (files.length > maxFiles || files.reduce((sum, { size }) => sum + size, 0) > maxMegabytes * 2 ** 20) {
    const message = `That is too much: a map may come in ${maxFiles} files, of ${maxMegabytes} MB in all.`;
    throw new Refusal({ code: "too-large", message });
  }
  const form = new FormData();
  for (const file of files) form.append("file", file, file.name);
  const added = await api.addMap(form).catch((thrown) => {
    const refusal = refusalOf(thrown);
    // Its message begins with the file and the line already.
    throw refusal.line ? new Refusal({ ...refusal, line: undefined }) : thrown;
  });
  mapListChanges.value++;
  return added;
}

/** Throws a Refusal. */
export async function deleteMap(id: string): Promise<void> {
  await api.deleteMap(id);
  mapListChanges.value++;
}

const isFolder = (entry: FileSystemEntry | null): entry is FileSystemDirectoryEntry => !!entry?.isDirectory;
const isFile = (entry: FileSystemEntry): entry is FileSystemFileEntry => entry.isFile;

async function filesIn(folder: FileSystemDirectoryEntry): Promise<File[]> {
  const reader = folder.createReader();
  const entries: FileSystemEntry[] = [];
  while (entries.length <= maxFiles) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) break;
    entries.push(...batch);
  }
  return Promise.all(entries.filter(isFile).map((entry) => new Promise<File>((...ends) => entry.file(...ends))));
}

/** The files that were dropped, and those directly in a dropped folder. Call it before the event returns. */
export async function droppedFiles({ items }: DataTransfer): Promise<File[]> {
  const found = [...items].map((item) => {
    const entry = item.webkitGetAsEntry();
    return isFolder(entry) ? filesIn(entry) : (item.getAsFile() ?? []);
  });
  return (await Promise.all(found)).flat();
}
