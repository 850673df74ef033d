import { signal } from "@preact/signals";

/** Where the rule book is open: at a rule's id, at a chapter's title or at its start. Absent, it is shut. */
export const bookmark = signal<{ at?: string } | undefined>(undefined);

export function openRule(id?: string): void {
  bookmark.value = { at: id };
}

export function shutRuleBook(): void {
  bookmark.value = undefined;
}
