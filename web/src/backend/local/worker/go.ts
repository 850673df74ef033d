/** tools/site puts the Go toolchain's wasm_exec.js, which defines this, in front of the worker's script. */
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

/** Runs a Go program until it ends. internal/worker/script hands it `host`. */
export async function runGo(module: WebAssembly.Module, host: object): Promise<void> {
  Object.assign(self, { nukeriskHost: host });
  const go = new Go();
  await go.run(await WebAssembly.instantiate(module, go.importObject));
}
