// The map's frame rate. It prints figures and judges none: docs/playing.md has them.
import type { Browser, Page } from "@playwright/test";
import { findChromium } from "../support/chromium";
import { test } from "../support/fixtures";
import { provinces } from "../support/provinces";
import { beforeTheStrike } from "../support/strike";

const runs = Number(process.env.RUNS ?? 5);

test.use({
  viewport: { width: 1440, height: 900 },
  launchOptions: { executablePath: findChromium(), args: ["--disable-gpu"] },
});

/** An event of Chromium's trace. `ts` is by the wall's clock and `tts` by its thread's, in microseconds. */
interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  ts: number;
  tts?: number;
  args?: { name?: string };
}

const threadGroups = {
  main: /^CrRendererMain/,
  raster: /^(ThreadPoolForeground|CompositorTileWorker)/,
  compositing: /Compositor(Thread)?$/,
};

type Figures = Record<string, number>;

/** Traces the browser while something is animated. A frame counts when it is put on the screen. */
async function measure(browser: Browser, page: Page, animate: () => Promise<void>): Promise<Figures> {
  await browser.startTracing(page, { categories: ["toplevel", "viz"] });
  const began = performance.now();
  await animate();
  const seconds = (performance.now() - began) / 1000;
  const events: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const shown = events
    .filter(({ name }) => name === "Display::DrawAndSwap")
    .map(({ ts }) => ts / 1000)
    .sort((a, b) => a - b);
  const gaps = shown.slice(1).map((at, i) => at - (shown[i] ?? at));
  const cpuMs = ({ pid, tid }: TraceEvent) => {
    const times = events
      .flatMap((each) => (each.pid === pid && each.tid === tid && each.tts ? [each.tts] : []))
      .sort((a, b) => a - b);
    return ((times.at(-1) ?? 0) - (times[0] ?? 0)) / 1000;
  };
  const perFrame = (group: RegExp) =>
    events
      .filter(({ name, args }) => name === "thread_name" && group.test(args?.name ?? ""))
      .reduce((sum, thread) => sum + cpuMs(thread), 0) / shown.length;
  return {
    seconds,
    "frames a second": shown.length / seconds,
    "longest frame, ms": Math.max(...gaps),
    ...Object.fromEntries(
      Object.entries(threadGroups).map(([name, group]) => [`${name}, CPU ms a frame`, perFrame(group)]),
    ),
  };
}

async function report(run: () => Promise<Figures>): Promise<void> {
  const all: Figures[] = [];
  while (all.length < runs) all.push(await run());
  for (const name of Object.keys(all[0] ?? {})) {
    const values = all.map((figures) => figures[name] ?? 0).sort((a, b) => a - b);
    const [least, median, most] = [0, runs >> 1, runs - 1].map((i) => values[i]?.toFixed(1));
    console.log(`  ${name}: ${median} (${least} to ${most})`);
  }
}

/** Changes a pixel in every frame until something has come and gone, so that a still picture does not count as a slow one. */
const drawUntilGone = (page: Page, selector: string) =>
  page.evaluate(async (selector) => {
    const pixel = document.body.appendChild(document.createElement("div"));
    Object.assign(pixel.style, { position: "fixed", top: 0, width: "1px", height: "1px", willChange: "transform" });
    for (const isWanted of [true, false]) {
      while (Boolean(document.querySelector(selector)) !== isWanted) {
        pixel.style.background = pixel.style.background === "red" ? "blue" : "red";
        await new Promise(requestAnimationFrame);
      }
    }
  }, selector);

test("a strike of fifteen salvos on the world, with its two cutscenes", async ({ browser, page, table }) => {
  await page.addInitScript(() => localStorage.setItem("nukerisk.speed", '"normal"'));
  await report(async () => {
    await table.open(beforeTheStrike);
    await table.press("Launch");
    await table.press(/^All of Blue/);
    await table.button(/^Fire \d+$/).focus();
    await page.waitForTimeout(1000);
    return measure(browser, page, async () => {
      await page.keyboard.press("Enter");
      await drawUntilGone(page, "[data-cutscene=elimination]");
    });
  });
});

test("panning 255 territories, zoomed in", async ({ browser, page, table }) => {
  await report(async () => {
    await table.open(provinces("rest blue 1", "at t0 green 1", "at t200 red 9", "turn red combat"));
    await page.mouse.move(720, 400);
    await page.mouse.wheel(0, -400);
    await page.waitForTimeout(1500);
    await page.mouse.down();
    const figures = await measure(browser, page, () =>
      page.evaluate(async () => {
        // Two turns of an ellipse in four seconds, with a move for each frame, as a mouse gives them.
        const began = performance.now();
        for (let turned = 0; turned < 4 * Math.PI; turned = (Math.PI * (performance.now() - began)) / 1000) {
          const at = { clientX: 720 + 600 * Math.sin(turned), clientY: 400 + 300 * (1 - Math.cos(turned)) };
          dispatchEvent(new MouseEvent("mousemove", { ...at, view: window, buttons: 1 }));
          await new Promise(requestAnimationFrame);
        }
      }),
    );
    await page.mouse.up();
    return figures;
  });
});
