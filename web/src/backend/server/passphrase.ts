import { computed, signal } from "@preact/signals";

/** The requests that wait for the passphrase. Each is told whether the server has accepted one. */
const waiting = signal<((isUnlocked: boolean) => void)[]>([]);

export const isPassphraseWanted = computed(() => waiting.value.length > 0);

/** Resolves to whether the player gave the right passphrase. Requests that are refused together share one dialog. */
export function waitForPassphrase(): Promise<boolean> {
  return new Promise((resolve) => {
    waiting.value = [...waiting.peek(), resolve];
  });
}

export function stopWaiting(isUnlocked: boolean): void {
  for (const resolve of waiting.peek()) resolve(isUnlocked);
  waiting.value = [];
}
