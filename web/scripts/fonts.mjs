import { readFile } from "node:fs/promises";
import subsetFont from "subset-font";

/** All the letters, figures and punctuation of the Latin files. */
const characters = String.fromCodePoint(...Array.from({ length: 0x2300 }, (_, code) => code));

/** What a browser applies by default, and the figures of one width that the styles ask for. */
const keepFeatures = ["ccmp", "locl", "liga", "kern", "mark", "mkmk", "tnum"];

/**
 * Leaves hinting and unused features out of the fonts. They are a third of their size.
 * @type {import("esbuild").Plugin}
 */
export const slimFonts = {
  name: "slim-fonts",
  setup(build) {
    build.onLoad({ filter: /\.woff2$/ }, async ({ path }) => ({
      contents: await subsetFont(await readFile(path), characters, {
        targetFormat: "woff2",
        noHinting: true,
        keepFeatures,
      }),
      loader: "file",
    }));
  },
};
