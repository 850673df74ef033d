import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { expect, firefox } from "@playwright/test";
import { installWithApt, onPath } from "../support/programs";

/** The little that these tests ask of a browser. Playwright's own builds are patched ones; these are what people have. */
export interface Driver {
  goto(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  evaluate<T>(inPage: () => T): Promise<T>;
  /** A real click, on the element that a CSS selector finds. */
  click(selector: string): Promise<unknown>;
  close(): Promise<unknown>;
}

/** The path of a program, which is installed if need be. */
function find(names: string[], ...packages: string[]): string {
  const path = onPath(names) ?? (installWithApt(...packages) && onPath(names));
  if (path) return path;
  throw new Error(`These tests need ${names[0]}. Run \`sudo apt-get install ${packages.join(" ")}\`.`);
}

export async function startFirefox(): Promise<Driver> {
  const executablePath = find(["firefox-esr", "firefox"], "firefox-esr");
  const browser = await firefox.launch({ channel: "moz-firefox", executablePath });
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (inPage) => page.evaluate(inPage),
    click: (selector) => page.click(selector, { timeout: 5000 }),
    close: () => browser.close(),
  };
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** WebKitGTK has no headless mode, so it gets a screen of its own. It is driven by plain WebDriver. */
export async function startWebKit(): Promise<Driver> {
  const driver = find(["WebKitWebDriver"], "webkit2gtk-driver");
  const port = await freePort();
  const args = ["-a", "-s", "-screen 0 1440x1000x24", driver, `--port=${port}`];
  const { pid } = spawn(find(["xvfb-run"], "xvfb", "xauth"), args, { detached: true, stdio: "ignore" });
  const stop = () => pid && process.kill(-pid);

  async function post<T>(path: string, body: object = {}): Promise<T> {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method: "POST", body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  let session = "";
  try {
    await expect(() => fetch(`http://127.0.0.1:${port}/status`)).toPass({ timeout: 30_000 });
    session = `/session/${(await post<{ sessionId: string }>("/session", { capabilities: {} })).sessionId}`;
    await post(`${session}/window/rect`, { width: 1440, height: 1000 });
  } catch (error) {
    stop();
    throw error;
  }
  return {
    goto: (url) => post(`${session}/url`, { url }),
    reload: () => post(`${session}/refresh`),
    evaluate: (inPage) => post(`${session}/execute/sync`, { script: `return (${inPage})()`, args: [] }),
    async click(value) {
      const origin = await post(`${session}/element`, { using: "css selector", value });
      const actions = [
        { type: "pointerMove", origin, x: 0, y: 0 },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ];
      await post(`${session}/actions`, { actions: [{ type: "pointer", id: "mouse", actions }] });
    },
    close: () => fetch(`http://127.0.0.1:${port}${session}`, { method: "DELETE" }).finally(stop),
  };
}
