import { fileURLToPath } from "node:url";

/**
 * What esbuild makes of the client. File names are fixed, so that the committed bundle changes only with its source.
 * @type {import("esbuild").BuildOptions}
 */
export const buildOptions = {
  absWorkingDir: fileURLToPath(new URL("..", import.meta.url)),
  entryPoints: { app: "src/main.tsx", index: "public/index.html", icon: "public/app.icon.svg" },
  bundle: true,
  format: "esm",
  target: ["es2022", "chrome111", "firefox115", "safari16.4"],
  assetNames: "[name]",
  loader: { ".html": "copy", ".icon.svg": "copy", ".woff2": "file", ".md": "text", ".nrisk": "text" },
  logLevel: "warning",
};
