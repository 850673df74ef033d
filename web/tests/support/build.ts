import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Builds the real binary once for the whole run, and tells the workers where it is. */
export default function build() {
  const folder = mkdtempSync(join(tmpdir(), "nukerisk-build-"));
  process.env.NUKERISK = join(folder, "nukerisk.exe");
  execFileSync("go", ["build", "-o", process.env.NUKERISK, "./cmd/nukerisk"], {
    cwd: new URL("../../..", import.meta.url),
    stdio: "inherit",
  });
  return () => rmSync(folder, { recursive: true });
}
