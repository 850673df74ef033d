import type { Locator } from "@playwright/test";
import jsQR from "jsqr";

/** Reads a QR code on the page, as a phone's camera would. */
export async function scan(code: Locator): Promise<string | undefined> {
  const side = 300;
  const pixels = await code.evaluate(async (image: HTMLImageElement, side) => {
    await image.decode();
    const canvas = new OffscreenCanvas(side, side).getContext("2d");
    canvas?.drawImage(image, 0, 0, side, side);
    return canvas?.getImageData(0, 0, side, side).data ?? new Uint8ClampedArray();
  }, side);
  return jsQR(pixels, side, side)?.data;
}
