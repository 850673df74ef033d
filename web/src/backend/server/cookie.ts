import { signal } from "@preact/signals";
import { root } from "./urls";

export const isCookieRefused = signal(false);
let isChecked = false;

const givesCookie = ({ headers }: Response) => headers.get("Nukerisk-Device") === "new";

/** The first time that the server gives this device a cookie, asks again. Being given another means that it was not kept. */
export function checkCookie(response: Response): void {
  if (isChecked || !givesCookie(response)) return;
  isChecked = true;
  fetch(`${root}/tables`).then(
    (again) => {
      isCookieRefused.value = givesCookie(again);
    },
    () => {
      isChecked = false;
    },
  );
}
