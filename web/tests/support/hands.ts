import { setTimeout } from "node:timers/promises";
import { expect, type Locator, type Page } from "@playwright/test";

/** One way of working the screen, with real input events only. */
export interface Hands {
  pick(place: Locator): Promise<void>;
  press(control: Locator): Promise<void>;
  choose(radio: Locator): Promise<void>;
  enter(field: Locator, value: number): Promise<void>;
}

async function typeOver(field: Locator, value: number) {
  await field.page().keyboard.press("ControlOrMeta+a");
  await field.page().keyboard.type(String(value));
  await field.page().keyboard.press("Enter");
}

const mouse = (): Hands => ({
  pick: (place) => place.click(),
  press: (control) => control.click(),
  choose: (radio) => radio.click(),
  enter: (field, value) => field.click().then(() => typeOver(field, value)),
});

const isUncovered = (element: Element) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  return document.elementFromPoint(x + width / 2, y + height / 2) === element;
};

/** The page takes a tap that follows another this soon, and this near, for the second half of a double tap. */
const doubleTapMs = 500;
const doubleTapPixels = 32;

function touch(page: Page): Hands {
  let last = { x: 0, y: 0, at: 0 };
  async function tap(target: Locator) {
    await target.scrollIntoViewIfNeeded();
    const { x = 0, y = 0, width = 0, height = 0 } = (await target.boundingBox()) ?? {};
    const spot = { x: x + width / 2, y: y + height / 2 };
    if (Math.hypot(spot.x - last.x, spot.y - last.y) < doubleTapPixels)
      await setTimeout(Math.max(0, last.at + doubleTapMs - Date.now()));
    await target.tap();
    last = { ...spot, at: Date.now() };
  }
  return {
    async pick(place) {
      if (!(await place.evaluate(isUncovered))) await tap(page.getByRole("button", { name: "Zoom in or out" }));
      await place.tap();
      last.at = 0;
    },
    press: tap,
    choose: tap,
    enter: (field, value) => tap(field).then(() => typeOver(field, value)),
  };
}

const mostTabs = 80;

function keyboard(page: Page): Hands {
  /** Tabs, forwards or backwards, until the focus is on or in the element. */
  async function reach(target: Locator) {
    for (let tabs = 0; tabs < mostTabs; tabs++) {
      const key = await target.evaluate((element) => {
        const focused = document.activeElement ?? document.body;
        if (element.contains(focused)) return undefined;
        return element.compareDocumentPosition(focused) & Node.DOCUMENT_POSITION_FOLLOWING ? "Shift+Tab" : "Tab";
      });
      if (!key) return;
      await page.keyboard.press(key);
    }
    throw new Error(`the keyboard cannot reach ${target}`);
  }
  return {
    async pick(place) {
      await reach(page.getByRole("application"));
      await page.keyboard.type((await place.getAttribute("data-place"))?.replaceAll("-", "") ?? "");
      await expect(place).toBeFocused();
      await page.keyboard.press("Enter");
    },
    async press(control) {
      await expect(control).toBeEnabled();
      await reach(control);
      await page.keyboard.press("Enter");
    },
    async choose(radio) {
      await reach(radio.locator("xpath=ancestor::*[@role='radiogroup' or self::fieldset][1]"));
      for (let arrows = 0; arrows < mostTabs && !(await radio.isChecked()); arrows++)
        await page.keyboard.press("ArrowRight");
    },
    enter: (field, value) => reach(field).then(() => typeOver(field, value)),
  };
}

export const hands = { mouse, touch, keyboard };
