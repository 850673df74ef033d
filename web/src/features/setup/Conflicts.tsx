import { RuleLink } from "../rulebook/RuleLink";
import type { Conflict } from "./settings";

/** Says why something is not offered. Each reason is given once. */
export function Conflicts({ conflicts }: { conflicts: Conflict[] }) {
  return [...new Map(conflicts.map(({ text, rule }) => [text, rule]))].map(([text, rule]) => (
    <span key={text} class="terms-conflict" role="status">
      {text} <RuleLink id={rule} />
    </span>
  ));
}
