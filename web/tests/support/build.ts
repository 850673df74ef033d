import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pinLuck } from "./luck";

/** Builds the real binary, the push service and the static site, once for the whole run, and tells the workers where. */
export default function build() {
  const folder = mkdtempSync(join(tmpdir(), "nukerisk-build-"));
  process.env.NUKERISK = join(folder, "nukerisk.exe");
  const programs = { "nukerisk.exe": "./cmd/nukerisk", "push-service.exe": "./internal/testkit/notifytest/serve" };
  const { LUCK, GOFLAGS = "" } = process.env;
  const env = { ...process.env, GOFLAGS: LUCK ? `${GOFLAGS} ${pinLuck(LUCK, folder)}` : GOFLAGS };
  const go = (...args: string[]) =>
    execFileSync("go", args, { cwd: new URL("../../..", import.meta.url), env, stdio: "inherit" });
  for (const [name, source] of Object.entries(programs)) go("build", "-o", join(folder, name), source);
  // To try a site that is built already, name its parent folder: NUKERISK_BUILT=../dist.
  if (!process.env.NUKERISK_BUILT) go("run", "./tools/site", "-out", folder);
  process.env.NUKERISK_BUILT ??= folder;
  return () => rmSync(folder, { recursive: true });
}
