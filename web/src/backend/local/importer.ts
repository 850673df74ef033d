import { checkMapFiles } from "../mapFiles";
import { Refusal } from "../refusal";
import { Program } from "./program";
import { site } from "./site";

/** Reads a map's files in a worker that lasts only that long, and returns what the engine's addMap takes. Throws a Refusal. */
export function readMap(files: File[]): Promise<string> {
  checkMapFiles(files);
  return new Promise((resolve, reject) => {
    const importer = new Program({
      // In the one file, the engine is the importer too.
      name: site?.files["importer.wasm"] ? "importer.wasm" : "engine.wasm",
      files,
      onMessage(message) {
        importer.stop();
        if ("text" in message) resolve(message.text);
        else if ("refusal" in message) reject(new Refusal(message.refusal));
        else if ("failed" in message) reject(new Refusal({ code: "internal", message: message.failed }));
      },
    });
  });
}
