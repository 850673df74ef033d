import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const real = fileURLToPath(new URL("../../../internal/table/luck/luck.go", import.meta.url));

/**
 * Writes, in a folder, a package `luck` in which some text decides every deal, die and bot.
 * It returns Go's flag for building with that, so the program itself has no way to choose a seed.
 */
export function pinLuck(text: string, folder: string): string {
  const hash = createHash("sha512").update(text).digest();
  const seed = [...hash.subarray(0, 52)].map((byte) => "abcdefghijklmnopqrstuvwxyz234567"[byte % 32]).join("");
  const [source, overlay] = [join(folder, "luck.go"), join(folder, "overlay.json")];
  writeFileSync(
    source,
    `package luck
func Seed() string { return "${seed}" }
func Number() uint64 { return ${hash.readBigUInt64BE(52)} }`,
  );
  writeFileSync(overlay, JSON.stringify({ Replace: { [real]: source } }));
  return `'-overlay=${overlay}'`;
}
