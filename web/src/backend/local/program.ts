import type { FromEngine, Report, Start, ToEngine } from "./messages";
import { fetchFile, scriptUrl } from "./site";
import { unzstd } from "./unzstd";

interface Options {
  name: "engine.wasm" | "importer.wasm";
  files?: File[];
  onMessage(message: FromEngine | Report): void;
  onProgress?(share: number): void;
}

/** A Go program in a worker of its own. What is posted before it has started waits for that. */
export class Program {
  #worker?: Worker;
  #waiting: ToEngine[] | undefined = [];
  #isStopped = false;

  constructor(private readonly options: Options) {
    this.#start().catch((error: Error) => this.#receive({ failed: error.message }));
  }

  get hasStarted(): boolean {
    return !this.#waiting;
  }

  async #start(): Promise<void> {
    const { name, files, onProgress } = this.options;
    const [module, script] = await Promise.all([
      WebAssembly.compileStreaming(fetchFile(name, "application/wasm", { onProgress, unpacker: unzstd() })),
      scriptUrl("worker.js"),
    ]);
    if (this.#isStopped) return;
    this.#worker = new Worker(script, { name });
    this.#worker.onmessage = ({ data }) => this.#receive(data);
    this.#worker.onerror = ({ message }) => this.#receive({ failed: `The game’s program has stopped: ${message}.` });
    this.#worker.postMessage({ module, files } satisfies Start);
  }

  #receive(message: FromEngine | Report): void {
    if (this.#isStopped) return;
    if ("started" in message) {
      for (const waiting of this.#waiting ?? []) this.#worker?.postMessage(waiting);
      this.#waiting = undefined;
    }
    this.options.onMessage(message);
  }

  post(message: ToEngine): void {
    if (this.#waiting) this.#waiting.push(message);
    else this.#worker?.postMessage(message);
  }

  stop(): void {
    this.#isStopped = true;
    this.#worker?.terminate();
  }
}
