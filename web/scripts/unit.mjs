// Runs the unit tests, src/**/*.test.ts, in Node's own runner. They are built as the client is, so they can import all that it can.
import { spawnSync } from "node:child_process";
import { mkdtemp, readdir, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "esbuild";
import { buildOptions } from "./options.mjs";

const outdir = await mkdtemp(join(tmpdir(), "nukerisk-unit-"));
try {
  await build({
    ...buildOptions,
    entryPoints: ["src/**/*.test.ts"],
    entryNames: "[name]-[hash]",
    inject: ["src/testing/browser.ts"],
    platform: "node",
    target: "node20",
    outdir,
    outExtension: { ".js": ".mjs" },
    sourcemap: "inline",
  });
  const files = (await readdir(outdir)).filter((name) => name.endsWith(".mjs")).map((name) => join(outdir, name));
  if (files.length === 0) throw new Error("no unit tests were found");
  const flags = ["--enable-source-maps", "--no-warnings", "--test", "--test-reporter=spec"];
  process.exitCode = spawnSync(process.execPath, [...flags, ...files], { stdio: "inherit" }).status ?? 1;
} finally {
  await rm(outdir, { recursive: true });
}
