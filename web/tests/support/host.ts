import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { setTimeout } from "node:timers/promises";

/** The folder in which `tools/site` has written site/ and nukerisk.html. */
export const built = (name: string) => join(process.env.NUKERISK_BUILT ?? "dist", name);

const types: Record<string, string> = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };
const subPath = "/some/where/";
const chunkBytes = 16_000;

/** The plainest of web hosts, on loopback: the site under a sub-path, with no compression, caching or rewriting. */
export class Host {
  url = "";
  folder = built("site");
  /** The name and size of each file that has been sent. */
  readonly sent: { name: string; bytes: number }[] = [];
  /** A file is sent only once this has resolved. */
  hold: (name: string) => Promise<void> | undefined = () => undefined;
  /** When the line will have sent all that it has been given. */
  #busyUntil = 0;
  readonly #server = createServer(({ url = "" }, response) => void this.#serve(url, response));

  /** All requests share one line of `bitsPerSecond`. */
  constructor(private readonly bitsPerSecond = Infinity) {}

  async #serve(url: string, response: ServerResponse): Promise<void> {
    const { pathname } = new URL(url, this.url);
    const name = pathname.startsWith(subPath) ? pathname.slice(subPath.length) || "index.html" : "missing";
    await this.hold(name);
    const content = await readFile(join(this.folder, name)).catch(() => undefined);
    if (!content) return void response.writeHead(404).end();
    response.writeHead(200, { "Content-Type": types[extname(name)] ?? "application/octet-stream" });
    for (let at = 0; at < content.length; at += chunkBytes) {
      const chunk = content.subarray(at, at + chunkBytes);
      // A timer's lateness, up to a few milliseconds, is made up for.
      this.#busyUntil = Math.max(this.#busyUntil, performance.now() - 5) + (chunk.length * 8000) / this.bitsPerSecond;
      if (this.#busyUntil > performance.now()) await setTimeout(this.#busyUntil - performance.now());
      response.write(chunk);
    }
    response.end();
    this.sent.push({ name, bytes: content.length });
  }

  async start(): Promise<this> {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}${subPath}`;
    return this;
  }

  stop(): void {
    this.#server.close().closeAllConnections();
  }
}
