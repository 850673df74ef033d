import { spawn } from "node:child_process";
import { on, once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, connect, createServer, Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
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

/** WebDriver's actions for a click on an element. */
const clickOn = (origin: unknown) => ({
  actions: [
    {
      type: "pointer",
      id: "mouse",
      actions: [
        { type: "pointerMove", origin, x: 0, y: 0 },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ],
    },
  ],
});

const scriptOf = (inPage: () => unknown) => ({ script: `return (${inPage})()`, args: [] });

/** Debian has no geckodriver, so Firefox is driven by Marionette: WebDriver's commands, sent over TCP as "LENGTH:JSON". */
export async function startFirefox(): Promise<Driver> {
  const program = find(["firefox-esr", "firefox"], "firefox-esr");
  const [port, profile] = [await freePort(), mkdtempSync(join(tmpdir(), "nukerisk-firefox-"))];
  writeFileSync(join(profile, "user.js"), `user_pref("marionette.port", ${port});`);
  const args = ["--headless", "--marionette", "--no-remote", "--profile", profile];
  const firefox = spawn(program, args, { stdio: "ignore" });
  const close = async () => {
    if (firefox.kill()) await once(firefox, "exit");
    rmSync(profile, { recursive: true, maxRetries: 5 });
  };

  const socket = new Socket();
  const chunks = on(socket, "data");
  let unread = Buffer.alloc(0);
  async function receive() {
    for (;;) {
      const start = unread.indexOf(":") + 1;
      const end = start + Number.parseInt(unread.toString("latin1", 0, start), 10);
      if (end <= unread.length) {
        const text = unread.toString("utf8", start, end);
        unread = unread.subarray(end);
        return JSON.parse(text);
      }
      unread = Buffer.concat([unread, (await chunks.next()).value[0]]);
    }
  }
  async function command<T>(name: string, parameters: object = {}): Promise<T> {
    const text = JSON.stringify([0, 1, `WebDriver:${name}`, parameters]);
    socket.write(`${Buffer.byteLength(text)}:${text}`);
    const [, , error, result] = await receive();
    if (error) throw new Error(`${name}: ${error.message}`);
    return result?.value;
  }

  try {
    await expect(async () => {
      const probe = connect(port, "127.0.0.1");
      await once(probe, "connect").finally(() => probe.destroy());
    }).toPass({ timeout: 60_000 });
    socket.connect(port, "127.0.0.1");
    await receive(); // its greeting
    await command("NewSession");
    await command("SetWindowRect", { width: 1440, height: 1000 });
  } catch (error) {
    await close();
    throw error;
  }
  return {
    goto: (url) => command("Navigate", { url }),
    reload: () => command("Refresh"),
    evaluate: (inPage) => command("ExecuteScript", scriptOf(inPage)),
    click: async (value) =>
      command("PerformActions", clickOn(await command("FindElement", { using: "css selector", value }))),
    close,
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
    evaluate: (inPage) => post(`${session}/execute/sync`, scriptOf(inPage)),
    click: async (value) =>
      post(`${session}/actions`, clickOn(await post(`${session}/element`, { using: "css selector", value }))),
    close: () => fetch(`http://127.0.0.1:${port}${session}`, { method: "DELETE" }).finally(stop),
  };
}
