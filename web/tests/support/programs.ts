import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export function succeeds(command: string, ...args: string[]): boolean {
  return spawnSync(command, args, { stdio: "inherit" }).status === 0;
}

/** The path of the first of some programs that is installed. */
export function onPath(names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** It is tried only as root. */
export function installWithApt(...packages: string[]): boolean {
  if (process.getuid?.() !== 0) return false;
  succeeds("apt-get", "update");
  return succeeds("apt-get", "install", "-y", "--no-install-recommends", ...packages);
}
