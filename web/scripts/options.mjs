import { fileURLToPath } from "node:url";
import { slimFonts } from "./fonts.mjs";
import { assembleWat } from "./wat.mjs";

const client = { app: "src/main.tsx" };

const besideClient = {
  sw: "worker/sw.ts",
  index: "public/index.html",
  manifest: "public/app.webmanifest",
  icon: "public/app.icon.svg",
  ...Object.fromEntries(["icon-192", "icon-512", "badge"].map((name) => [name, `public/${name}.png`])),
};

/**
 * What esbuild makes of the client. File names depend only on the source, so the committed bundle changes only with that.
 * @type {import("esbuild").BuildOptions}
 */
export const buildOptions = {
  absWorkingDir: fileURLToPath(new URL("..", import.meta.url)),
  entryPoints: { ...client, ...besideClient },
  bundle: true,
  format: "esm",
  target: ["es2022", "chrome111", "firefox115", "safari16.4"],
  assetNames: "[name]",
  loader: {
    ".html": "copy",
    ".icon.svg": "copy",
    ".png": "copy",
    ".webmanifest": "copy",
    ".md": "text",
    ".nrisk": "text",
  },
  plugins: [slimFonts, assembleWat],
  logLevel: "warning",
};

/**
 * For a release, each `import()` becomes a part that is fetched when it is needed. A service worker cannot share those.
 * @type {import("esbuild").BuildOptions[]}
 */
export const releaseBuilds = [
  { ...buildOptions, entryPoints: client, splitting: true, chunkNames: "part-[hash]" },
  { ...buildOptions, entryPoints: besideClient },
];

/**
 * The scripts that only the static site has. It shares the client itself with the server.
 * @type {import("esbuild").BuildOptions}
 */
export const siteOptions = {
  ...buildOptions,
  entryPoints: {
    boot: "src/backend/local/boot.ts",
    worker: "src/backend/local/worker/main.ts",
    sw: "worker/offline.ts",
  },
  format: "iife",
};
