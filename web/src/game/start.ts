import { api, tableUrl } from "../net/api";
import { navigate } from "../router";
import type { NewTable } from "../wire.gen";

export const tablePath = (key: string) => `/t/${key}`;

export const replayPath = (key: string) => `${tablePath(key)}/replay`;

export const recordUrl = (key: string) => `${tableUrl(key)}/record`;

/** Makes a table and goes to it. Throws a Refusal. */
export async function startTable(table: NewTable): Promise<void> {
  const { key } = await api.createTable(table);
  navigate(tablePath(key));
}
