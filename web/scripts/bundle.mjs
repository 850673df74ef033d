// Builds the client into the folder that the server embeds. With --check, fails if that folder is stale.
import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { buildOptions } from "./options.mjs";

const outdir = fileURLToPath(new URL("../../internal/server/dist", import.meta.url));
const { outputFiles } = await build({ ...buildOptions, outdir, minify: true, write: false });

async function staleFiles() {
  const stale = new Set(await readdir(outdir));
  for (const { path, contents } of outputFiles) {
    const name = basename(path);
    if (stale.has(name) && (await readFile(join(outdir, name))).equals(contents)) stale.delete(name);
    else stale.add(name);
  }
  return [...stale];
}

if (process.argv.includes("--check")) {
  const stale = await staleFiles();
  if (stale.length > 0) {
    console.error(`internal/server/dist is stale (${stale.join(", ")}): run "make bundle" and commit the result`);
    process.exit(1);
  }
} else {
  await rm(outdir, { recursive: true, force: true });
  await mkdir(outdir, { recursive: true });
  for (const { path, contents } of outputFiles) await writeFile(path, contents);
}
