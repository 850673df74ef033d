// Joins a folder of frames into one animated picture. A frame is named NUMBER-MILLISECONDS.png.
// Usage: node encode.mjs FOLDER PICTURE.webp
import { readdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import sharp from "sharp";

const mostBytes = 1_000_000;
const width = 960;

const [folder, picture] = process.argv.slice(2);
const names = (await readdir(folder)).sort();
const frames = await Promise.all(names.map((name) => sharp(join(folder, name)).resize(width).toBuffer()));
const delay = names.map((name) => Number.parseInt(name.split("-")[1], 10));

async function bestThatFits() {
  for (let quality = 70; quality >= 30; quality -= 10) {
    const encoded = await sharp(frames, { join: { animated: true } }).webp({ quality, delay, loop: 0 }).toBuffer();
    if (encoded.length < mostBytes) return encoded;
  }
  throw new Error(`${frames.length} frames do not fit in ${mostBytes} bytes: film fewer`);
}

await writeFile(picture, await bestThatFits());
