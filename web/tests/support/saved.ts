import type { Page } from "@playwright/test";

/** Ten moves: red takes Peru and then Argentina, where blue's last armies are; green falls first, to a salvo. */
export const shortGame = `rules thermonuclear moratorium=0
players red blue green
rest red 1
at brazil red 9 weapons 2
at peru blue 1
at argentina blue 1
at japan green 1
turn red combat
dice 6 5 4 / 1
red attack brazil peru 3
red occupy 8
red end
blue place argentina 3
blue end
green place japan 3
green end
red place peru 28
red launch japan from brazil 2
dice 6 5 4 / 1 1  6 5 4 / 1 1
red blitz peru argentina
expect winner red
`;

/** Opens a file from the home page. */
export async function openFile(page: Page, text: string): Promise<void> {
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Open a saved game" }).click();
  await (await chooser).setFiles({ name: "saved.nrisk", mimeType: "text/plain", buffer: Buffer.from(text) });
}
