import type { ComponentChildren } from "preact";
import { Link } from "../router";
import { Icon } from "./Icon";

/** The top bar of the screens around the table: the way home, what this is, and its tools. */
export function Masthead({ caption, children }: { caption: string; children?: ComponentChildren }) {
  return (
    <header class="masthead">
      <Link href="/" aria-label="Nuclear Risk: home">
        <Icon name="trefoil" size={26} />
        <span class="wordmark">Nuclear Risk</span>
      </Link>
      <p class="caption">{caption}</p>
      {children}
    </header>
  );
}
