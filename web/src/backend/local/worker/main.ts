/** The script of a worker, which runs the engine or the importer. */
import type { FromEngine, Report, Start, StorageTrouble, ToEngine } from "../messages";
import { openDatabase } from "./database";
import { runGo } from "./go";

/** The functions of cmd/engine. */
interface Engine {
  call(id: string, call: string, body: Uint8Array): void;
  connect(id: string, key: string, since?: number): void;
  ask(id: string, request: string): void;
  close(id: string): void;
}

const tell = (message: FromEngine | Report) => postMessage(message);
const answer = (id: string, text: string, fileName = "") => tell({ id, text, fileName });
const refuse = (id: string, refusal: string) => tell({ id, refusal: JSON.parse(refusal) });
const failed = (why: string) => tell({ failed: why });

function pass(engine: Engine, message: ToEngine): void {
  const { id } = message;
  if ("call" in message) {
    const { body = new Uint8Array(), ...call } = message.call;
    engine.call(id, JSON.stringify(call), body);
  } else if ("connect" in message) engine.connect(id, message.connect.key, message.connect.since);
  else if ("ask" in message) engine.ask(id, message.ask);
  else engine.close(id);
}

async function runEngine(module: WebAssembly.Module): Promise<void> {
  let lastTrouble: StorageTrouble | undefined;
  const database = await openDatabase({
    onTrouble(trouble) {
      if (trouble !== lastTrouble) tell({ trouble });
      lastTrouble = trouble;
    },
    onDeposed: () => tell({ deposed: true }),
  });
  await runGo(module, {
    database,
    answer,
    refuse,
    failed: (why: string) => failed(`What this browser has stored cannot be opened: ${why}.`),
    started(engine: Engine) {
      self.onmessage = ({ data }) => pass(engine, data);
      tell({ started: true });
    },
  });
}

async function runImporter(module: WebAssembly.Module, files: File[]): Promise<void> {
  const read = async (file: File) => ({ name: file.name, content: new Uint8Array(await file.arrayBuffer()) });
  await runGo(module, {
    files: await Promise.all(files.map(read)),
    answer: (text: string) => answer("", text),
    refuse: (refusal: string) => refuse("", refusal),
    failed,
  });
}

self.onmessage = ({ data: { module, files } }: MessageEvent<Start>) => {
  (files ? runImporter(module, files) : runEngine(module)).then(
    () => failed("The game’s program has stopped."),
    (error) => failed(`The game’s program has stopped: ${error}.`),
  );
};
