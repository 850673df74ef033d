import type { Page } from "@playwright/test";

const onSite = new WeakSet<Page>();

export const isOnSite = (page: Page) => onSite.has(page);

/** Has a page take a server's addresses, such as "/games" or "/?rules=classic", to the static site whose page is at `home`. */
export function putOnSite(page: Page, home: string): Page {
  onSite.add(page);
  const goto = page.goto.bind(page);
  page.goto = (url, options) => {
    if (!url.startsWith("/")) return goto(url, options);
    const [path, query] = url.split("?");
    return goto(`${home}${query ? `?${query}` : ""}${path === "/" ? "" : `#${path}`}`, options);
  };
  return page;
}
