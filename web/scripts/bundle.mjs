// Builds the client into the folder that the server embeds, and the static site's own scripts into the
// folder that tools/site takes them from. With --check, fails if either folder is stale.
import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { releaseBuilds, siteOptions } from "./options.mjs";

/**
 * @param {string} outdir
 * @param {import("esbuild").OutputFile[]} outputFiles
 */
async function staleFiles(outdir, outputFiles) {
  const stale = new Set(await readdir(outdir));
  for (const { path, contents } of outputFiles) {
    const name = basename(path);
    if (stale.has(name) && (await readFile(join(outdir, name))).equals(contents)) stale.delete(name);
    else stale.add(name);
  }
  return [...stale];
}

for (const [folder, builds] of Object.entries({
  "internal/server/dist": releaseBuilds,
  "tools/site/dist": [siteOptions],
})) {
  const outdir = fileURLToPath(new URL(`../../${folder}`, import.meta.url));
  const built = await Promise.all(builds.map((options) => build({ ...options, outdir, minify: true, write: false })));
  const outputFiles = built.flatMap((result) => result.outputFiles);
  if (process.argv.includes("--check")) {
    const stale = await staleFiles(outdir, outputFiles);
    if (stale.length > 0) {
      console.error(`${folder} is stale (${stale.join(", ")}): run "make bundle" and commit the result`);
      process.exitCode = 1;
    }
  } else {
    await rm(outdir, { recursive: true, force: true });
    await mkdir(outdir, { recursive: true });
    for (const { path, contents } of outputFiles) await writeFile(path, contents);
  }
}
