import type { ComponentChildren } from "preact";
import { Link } from "../router";
import { Icon } from "./Icon";
import "./interlude.css";

/** A screen with one thing to say, and the way home. Without a title, it says that something is loading. */
export function Interlude({ title, children }: { title?: string; children?: ComponentChildren }) {
  return (
    <main class={title ? "interlude" : "interlude interlude-loading"}>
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
