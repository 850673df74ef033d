/** A browser may still be reading the file for this long. */
const downloadMs = 60_000;

/** Downloads a file that the page has made. */
export function saveFile(name: string, contents: BlobPart): void {
  // A type of text would have some browsers add ".txt" to the name.
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), downloadMs);
}
