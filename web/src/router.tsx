import { batch, signal } from "@preact/signals";
import type { ComponentChildren, ComponentProps } from "preact";
import { backend } from "./backend";

/** A web host has no page at /t/KEY, so with no server the whole route stands after a #, as in "#/t/KEY/replay#12". */
const isInHash = Boolean(backend.standalone);

function readAddress(): { path: string; fragment: string } {
  const hash = location.hash.slice(1);
  // A shared position's link is the same on every host but for what stands before its #.
  if (hash.startsWith("position=")) return { path: "/position", fragment: hash };
  if (!isInHash) return { path: location.pathname, fragment: hash };
  const [path = "", fragment = ""] = hash.split("#");
  return { path: path.startsWith("/") ? path : "/", fragment };
}

/** The route's path, wherever in the address it stands. Use this, and not `location.pathname`. */
export const currentPath = () => readAddress().path;

/** What follows the route's own #. */
export const currentFragment = () => readAddress().fragment;

/** What a link to a route has for its href. */
export const hrefOf = (to: string) => (isInHash ? location.pathname + (to === "/" ? "" : `#${to}`) : to);

export const replaceFragment = (fragment: string) =>
  history.replaceState(null, "", hrefOf(`${currentPath()}#${fragment}`));

const path = signal(currentPath());

/** Counts the changes of address, but for `replaceFragment`. A screen that its fragment decides takes this for its key. */
export const arrivals = signal(0);

function arrive(): void {
  batch(() => {
    path.value = currentPath();
    arrivals.value++;
  });
}

addEventListener("popstate", arrive);

/** What a screen has still to write into its address, for Back to find. */
export const beforeLeaving = new Set<() => void>();

export function navigate(to: string, { replace = false } = {}): void {
  if (replace) history.replaceState(null, "", hrefOf(to));
  else {
    for (const write of beforeLeaving) write();
    history.pushState(null, "", hrefOf(to));
  }
  arrive();
  scrollTo(0, 0);
}

/** A pattern for the whole path, and the screen that it shows, given the pattern's groups. */
export type Route = [pattern: RegExp, screen: (...groups: string[]) => ComponentChildren];

/** Shows the first route that matches the address. */
export function Router({ routes }: { routes: Route[] }) {
  for (const [pattern, screen] of routes) {
    const match = pattern.exec(path.value);
    if (match) return <>{screen(...match.slice(1))}</>;
  }
  return null;
}

/** A link within the app, followed without loading the page again. */
export function Link({ href, ...rest }: Omit<ComponentProps<"a">, "href" | "role"> & { href: string }) {
  const follow = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    navigate(href);
  };
  return <a href={hrefOf(href)} onClick={follow} {...rest} />;
}
