import tileKernel from "../../../../../internal/bot/matrix/tile_wasm.wat";

/** tools/site puts the Go toolchain's wasm_exec.js, which defines this, in front of the worker's script. */
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

/** Runs a Go program until it ends. internal/worker/script hands it `host`. */
export async function runGo(module: WebAssembly.Module, host: object): Promise<void> {
  Object.assign(self, { nukeriskHost: host });
  const go = new Go();
  // Each of the two modules needs the other: the kernel works in the program's memory.
  let addTile: (...numbers: number[]) => void;
  const matrix = { addTile: (...numbers: number[]) => addTile(...numbers) };
  const program = await WebAssembly.instantiate(module, { ...go.importObject, matrix });
  const kernel = await WebAssembly.instantiate(tileKernel, { go: program.exports });
  addTile = kernel.instance.exports.addTile as typeof addTile;
  await go.run(program);
}
