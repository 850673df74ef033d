import { signal } from "@preact/signals";
import { backend, Refusal, refusalOf } from "../../backend";
import type { AddedMap } from "../../wire.gen";

/** Counts this page's uploads and deletions, so that a list of maps knows when to be fetched again. */
export const mapListChanges = signal(0);

/** Reading a dropped folder stops after this many entries, which is far more than a map has. */
const mostEntries = 1000;

/** Adds a map from its files. Throws a Refusal. */
export async function addMap(files: File[]): Promise<AddedMap> {
  const added = await backend.addMap(files).catch((thrown) => {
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
