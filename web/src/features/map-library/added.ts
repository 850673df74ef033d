import { signal } from "@preact/signals";
import { backend, Refusal, refusalOf } from "../../backend";
import type { AddedMap, IfTaken } from "../../wire.gen";

/** Counts this page's uploads and deletions, and the engine's coming, so that a list of maps knows when to be fetched again. */
export const mapListChanges = signal(0);

backend.standalone?.isReady.subscribe(() => {
  mapListChanges.value = mapListChanges.peek() + 1;
});

/** Reading a dropped folder stops after this many entries, which is far more than a map has. */
const mostEntries = 1000;

/** A saved game names its players near its start. */
const sniffedBytes = 2 ** 20;

/** Adds a map from its files. Throws a Refusal. */
export async function addMap(files: File[], ifTaken?: IfTaken): Promise<AddedMap> {
  const added = await backend.addMap(files, ifTaken).catch((thrown) => {
    const refusal = refusalOf(thrown);
    // Its message begins with the file and the line already.
    throw refusal.line ? new Refusal({ ...refusal, line: undefined }) : thrown;
  });
  mapListChanges.value++;
  return added;
}

/** Throws a Refusal. */
export async function deleteMap(id: string): Promise<void> {
  await backend.deleteMap(id);
  mapListChanges.value++;
}

const isFolder = (entry: FileSystemEntry | null): entry is FileSystemDirectoryEntry => !!entry?.isDirectory;
const isFile = (entry: FileSystemEntry): entry is FileSystemFileEntry => entry.isFile;

async function filesIn(folder: FileSystemDirectoryEntry): Promise<File[]> {
  const reader = folder.createReader();
  const entries: FileSystemEntry[] = [];
  while (entries.length <= mostEntries) {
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

/** The saved game among some files, if that is all they are. A file that only defines a map names no players. */
export async function savedGameIn([file, ...others]: File[]): Promise<File | undefined> {
  if (!file || others.length > 0 || !/\.nrisk$/i.test(file.name)) return undefined;
  // Without its zero bytes, UTF-16 reads like any other encoding here.
  const text = (await file.slice(0, sniffedBytes).text()).replaceAll("\0", "");
  return /^[^\w\r\n]*players\s/im.test(text.replace(/#.*/g, "")) ? file : undefined;
}
