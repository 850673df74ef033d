import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** The path of the binary under test. */
export const binary = () => process.env.NUKERISK ?? "nukerisk";

/** A real `nukerisk serve` on loopback, with a data folder of its own. */
export class Server {
  url = "";
  readonly #data = mkdtempSync(join(tmpdir(), "nukerisk-data-"));
  #process?: ChildProcess;

  /** `flags` are added to the command line. */
  constructor(readonly flags: string[] = []) {}

  /** Starts it; after `kill`, on the same port and data. */
  async start(): Promise<void> {
    const listen = this.url ? new URL(this.url).host : "127.0.0.1:0";
    const flags = ["--no-open", "--max-rate=1000", "--listen", listen, "--data", this.#data, ...this.flags];
    // A test that lets the network join must stay on loopback all the same.
    if (!flags.includes("--public-url")) flags.push("--listen-room", "127.0.0.1");
    const child = spawn(binary(), ["serve", ...flags]);
    this.#process = child;
    let output = "";
    child.stderr.on("data", (chunk) => {
      output += chunk;
    });
    this.url = await new Promise((resolve, reject) => {
      child.stdout.on("data", (chunk) => {
        const address = /http:\/\/[\w.]+:\d+/.exec(String(chunk));
        if (address) resolve(address[0]);
      });
      child.on("error", reject).on("exit", () => reject(new Error(`the server ended:\n${output}`)));
    });
  }

  async kill(): Promise<void> {
    if (this.#process?.kill("SIGKILL")) await once(this.#process, "exit");
  }

  async remove(): Promise<void> {
    await this.kill();
    rmSync(this.#data, { recursive: true });
  }
}
