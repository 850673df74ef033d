import { useSession } from "./session";

/** Opens the rule book at a rule. */
export function RuleLink({ id }: { id: string }) {
  const { onRule } = useSession();
  return (
    <button type="button" class="rule-link" aria-label={`Rule ${id}`} onClick={() => onRule(id)}>
      {id}
    </button>
  );
}
