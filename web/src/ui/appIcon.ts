/** The address of the game's icon. The page knows it: a static site may lie under any path, and the one file holds it. */
export const appIcon = () => document.querySelector<HTMLLinkElement>("link[rel=icon]")?.href;
