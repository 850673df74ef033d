import type { ComponentChildren } from "preact";
import { Link } from "../router";
import { Icon } from "./Icon";

/** A screen with one message and a link home. Without a title, it says that something is loading. */
export function MessageScreen({ title, children }: { title?: string; children?: ComponentChildren }) {
  return (
    <main class={title ? "message-screen" : "message-screen message-screen-loading"}>
      <Icon name="trefoil" size={56} />
      <h1 class={title ? undefined : "caption"}>{title ?? "Loading"}</h1>
      {children}
      {title && (
        <Link class="button" href="/">
          Home
        </Link>
      )}
    </main>
  );
}
