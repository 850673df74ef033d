import { readFile } from "node:fs/promises";
import loadWabt from "wabt";

/**
 * Imports WebAssembly's text format as the bytes of its module.
 * @type {import("esbuild").Plugin}
 */
export const assembleWat = {
  name: "assemble-wat",
  setup(build) {
    build.onLoad({ filter: /\.wat$/ }, async ({ path }) => {
      const module = (await loadWabt()).parseWat(path, await readFile(path, "utf8"));
      return { contents: module.toBinary({}).buffer, loader: "binary" };
    });
  },
};
