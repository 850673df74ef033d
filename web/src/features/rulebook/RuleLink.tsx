import { openRule } from "./open";

/** Opens the rule book at a rule. */
export function RuleLink({ id }: { id: string }) {
  return (
    <button type="button" class="rule-link" aria-label={`Rule ${id}`} onClick={() => openRule(id)}>
      {id}
    </button>
  );
}
