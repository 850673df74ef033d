import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Builds the real binary, and the push service beside it, once for the whole run, and tells the workers where. */
export default function build() {
  const folder = mkdtempSync(join(tmpdir(), "nukerisk-build-"));
  process.env.NUKERISK = join(folder, "nukerisk.exe");
  const programs = { "nukerisk.exe": "./cmd/nukerisk", "push-service.exe": "./internal/testkit/notifytest/serve" };
  for (const [name, source] of Object.entries(programs)) {
    execFileSync("go", ["build", "-o", join(folder, name), source], {
      cwd: new URL("../../..", import.meta.url),
      stdio: "inherit",
    });
  }
  return () => rmSync(folder, { recursive: true });
}
