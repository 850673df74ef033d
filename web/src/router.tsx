import { signal } from "@preact/signals";
import type { ComponentChildren, ComponentProps } from "preact";

const path = signal(location.pathname);

addEventListener("popstate", () => {
  path.value = location.pathname;
});

export function navigate(to: string, { replace = false } = {}): void {
  if (replace) history.replaceState(null, "", to);
  else history.pushState(null, "", to);
  path.value = location.pathname;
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
  return <a href={href} onClick={follow} {...rest} />;
}
