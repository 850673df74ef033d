import { fileURLToPath } from "node:url";
import { slimFonts } from "./fonts.mjs";

/**
 * What esbuild makes of the client. File names are fixed, so that the committed bundle changes only with its source.
 * @type {import("esbuild").BuildOptions}
 */
export const buildOptions = {
  absWorkingDir: fileURLToPath(new URL("..", import.meta.url)),
  entryPoints: {
    app: "src/main.tsx",
    sw: "worker/sw.ts",
    index: "public/index.html",
    manifest: "public/app.webmanifest",
    icon: "public/app.icon.svg",
    ...Object.fromEntries(["icon-192", "icon-512", "badge"].map((name) => [name, `public/${name}.png`])),
  },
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
  plugins: [slimFonts],
  logLevel: "warning",
};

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
