import { signal } from "@preact/signals";

interface Asking {
  answered: Promise<boolean>;
  answer: (unlocked: boolean) => void;
}

/** Set while the visitor is being asked for the server's passphrase. */
export const asking = signal<Asking | undefined>(undefined);

/** Resolves to whether the server has taken one. Requests that are refused together share one question. */
export function askPassphrase(): Promise<boolean> {
  if (asking.value) return asking.value.answered;
  let resolve = (_: boolean) => {};
  const answered = new Promise<boolean>((settle) => {
    resolve = settle;
  });
  asking.value = {
    answered,
    answer(unlocked) {
      asking.value = undefined;
      resolve(unlocked);
    },
  };
  return answered;
}
