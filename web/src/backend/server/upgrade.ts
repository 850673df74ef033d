import { preference } from "../../ui/preference";

const versionIn = (selector: string, attribute: string) =>
  document.querySelector(selector)?.getAttribute(attribute)?.split("?v=")[1];

/** The last reload, kept so that a stale cache cannot make the page reload in a loop. */
const reloadedFor = preference("reloaded", { version: "", at: 0 });
const settleMs = 10_000;

/** Loads the page again if the server now has another client. An installed app can stay open for weeks. */
export function reloadIfStale(version: string | null): void {
  const own = [versionIn("script[src]", "src"), versionIn("link[rel=stylesheet]", "href")];
  const last = reloadedFor.peek();
  if (!version || !own[0] || own.join(".") === version) return;
  if (last.version === version && Date.now() - last.at < settleMs) return;
  reloadedFor.value = { version, at: Date.now() };
  location.reload();
}
