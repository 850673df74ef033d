/** The one script in the site's page. It takes an upgrade if one is waiting, and then loads the client. */
import { moduleUrl } from "./modules";
import { fetchFile, site } from "./site";

/** A service worker that has not answered by now is left waiting. */
const patienceMs = 1000;

/** Nothing has been shown yet, so this is the one moment at which an upgrade interrupts nothing. */
async function takeUpgrade(): Promise<boolean> {
  const workers = site?.isInstallable ? navigator.serviceWorker : undefined;
  const waiting = workers?.controller && (await workers.getRegistration())?.waiting;
  if (!workers || !waiting) return false;
  return new Promise((resolve) => {
    // Even after patience has run out: the files of this page are then gone.
    workers.oncontrollerchange = () => location.reload();
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data: takesOver }) => resolve(takesOver);
    setTimeout(() => resolve(false), patienceMs);
    waiting.postMessage("upgrade", [port2]);
  });
}

async function boot(): Promise<void> {
  if (!("DecompressionStream" in self && "WebAssembly" in self)) {
    throw new Error("This browser is too old for the game, or has WebAssembly switched off.");
  }
  if (await takeUpgrade().catch(() => false)) return;
  const [styles, script] = await Promise.all([
    fetchFile("app.css", "text/css").then((file) => file.text()),
    moduleUrl("app.js"),
  ]);
  document.head.append(Object.assign(document.createElement("style"), { textContent: styles }));
  await import(script);
}

const notice = document.getElementById("loading");
boot().then(
  () => notice?.remove(),
  (error: Error) => notice?.replaceChildren(error.message),
);
