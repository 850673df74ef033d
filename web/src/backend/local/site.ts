/** What tools/site writes into the page of the static site, and of the one file. A server's page has none. */
export interface Site {
  version: string;
  /** Each file is compressed, so that its size does not depend on the host. In the one file its URL holds it. */
  files: Record<string, { url: string; size: number }>;
  /** Whether a service worker lies beside the page. */
  isInstallable: boolean;
  /** Where the program and its source can be had, if the site was told. */
  source?: string;
}

const written = document.getElementById("site")?.textContent;

export const site: Site | undefined = written ? JSON.parse(written) : undefined;

interface Fetching {
  /** It is told the share that has come. */
  onProgress?: (share: number) => void;
  /** For a file that is not gzipped. */
  unpacker?: TransformStream<Uint8Array<ArrayBuffer>, Uint8Array>;
}

/** Fetches one of the site's files, and inflates it as it comes. */
export async function fetchFile(
  name: string,
  type: string,
  { onProgress, unpacker }: Fetching = {},
): Promise<Response> {
  const file = site?.files[name];
  const response = file && (await fetch(file.url).catch(() => undefined));
  if (!file || !response)
    throw new Error("Part of the game could not be fetched. Check the connection, and try again.");
  if (!response.ok || !response.body) throw new Error("Part of the game is missing from the site. Reload the page.");
  // The service worker keeps the engine inflated.
  if (response.headers.get("Inflated")) return response;
  let come = 0;
  const counter = new TransformStream<Uint8Array<ArrayBuffer>, Uint8Array<ArrayBuffer>>({
    transform(chunk, output) {
      come += chunk.length;
      onProgress?.(come / file.size);
      output.enqueue(chunk);
    },
  });
  const inflated = response.body.pipeThrough(counter).pipeThrough(unpacker ?? new DecompressionStream("gzip"));
  return new Response(inflated, { headers: { "Content-Type": type } });
}

/** A URL from which one of the site's scripts can be run. */
export async function scriptUrl(name: string): Promise<string> {
  return URL.createObjectURL(await (await fetchFile(name, "text/javascript")).blob());
}
