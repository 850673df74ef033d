import { backend } from "../backend";
import { navigate } from "../router";
import type { NewTable } from "../wire.gen";

export const tablePath = (key: string) => `/t/${key}`;

export const replayPath = (key: string) => `${tablePath(key)}/replay`;

let starting: Promise<void> | undefined;

/** Makes a table and goes to it. A second press meanwhile makes no second table. Throws a Refusal. */
export function startTable(table: NewTable): Promise<void> {
  starting ??= backend
    .createTable(table)
    .then(({ key }) => navigate(tablePath(key)))
    .finally(() => {
      starting = undefined;
    });
  return starting;
}
