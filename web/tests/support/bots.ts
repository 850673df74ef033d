import type { Page } from "@playwright/test";

/** Seats a bot by its id, on the home page or in a lobby. */
export async function seatBot(page: Page, colour: string, bot: string): Promise<void> {
  await page.getByLabel(`${colour} seat`).selectOption("bot");
  await page.getByRole("button", { name: "Each bot" }).click();
  await page.getByLabel(`${colour}'s bot`).selectOption(bot);
  await page.getByRole("button", { name: "Done" }).click();
}
