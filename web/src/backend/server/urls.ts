export const root = "/api/v1";

export const tableUrl = (key: string) => `${root}/tables/${encodeURIComponent(key)}`;

export const mapUrl = (id: string) => `${root}/maps/${encodeURIComponent(id)}`;

export const pushUrl = `${root}/me/push`;
