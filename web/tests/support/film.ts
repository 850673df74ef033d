import { expect, type Locator, type Page } from "@playwright/test";

/** A page whose time passes only when it is told to, so that its frames are even, however slow the machine. */
export class Film {
  private constructor(private readonly page: Page) {}

  /** Call it before the page goes anywhere. */
  static async of(page: Page): Promise<Film> {
    await page.clock.install();
    return new Film(page);
  }

  async freeze(): Promise<void> {
    await this.page.clock.pauseAt((await this.page.evaluate(() => Date.now())) + 3000);
    // Style sheets' animations have a clock of their own.
    const session = await this.page.context().newCDPSession(this.page);
    await session.send("Animation.setPlaybackRate", { playbackRate: 0 });
  }

  async advance(ms: number): Promise<void> {
    await this.page.clock.runFor(ms);
    await this.page.evaluate((ms) => {
      for (const animation of document.getAnimations()) animation.currentTime = Number(animation.currentTime) + ms;
    }, ms);
  }

  async advanceUntil(wanted: Locator): Promise<void> {
    const isThere = async () => (await wanted.count()) > 0 || this.advance(150);
    await expect.poll(isThere, { intervals: [0] }).toBe(true);
  }
}
