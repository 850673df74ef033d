const [minute, hour, day] = [60_000, 3_600_000, 86_400_000];

/** A time still to run: "2 d 23 h", "5 h 10 min", "4:05". */
export function timeLeft(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  if (hours >= 24) return `${Math.floor(hours / 24)} d ${hours % 24} h`;
  return hours > 0 ? `${hours} h ${minutes % 60} min` : `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
}

/** The same, where it is not shown running: "5 h", "2 d 3 h". */
export function roughly(ms: number): string {
  if (ms < hour) return `${Math.max(1, Math.floor(ms / minute))} min`;
  return ms < day ? `${Math.floor(ms / hour)} h` : timeLeft(ms).replace(" 0 h", "");
}

/** The words are English, like the rest, and their order and the hours are as this device has them. */
function locale(): string {
  const { locale, hour12 } = new Intl.DateTimeFormat([], { hour: "numeric" }).resolvedOptions();
  if (locale.startsWith("en")) return locale;
  return hour12 ? "en-US" : "en-GB";
}

const isFar = (at: number) => Math.abs(at - Date.now()) > 5 * day;

/** A moment near now, in this device's time zone: "Thu 14:05", or with its date if a weekday could mislead. */
export function localTime(at: number): string {
  const date = isFar(at) ? ({ day: "numeric", month: "short" } as const) : {};
  return new Date(at).toLocaleString(locale(), { weekday: "short", ...date, hour: "numeric", minute: "2-digit" });
}

/** "3 Dec", with its year if that is not this one. */
export function localDate(at: number): string {
  const year = new Date(at).getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return new Date(at).toLocaleDateString(locale(), { day: "numeric", month: "short", year });
}

/** A moment where there is little room: its time if it is near, and otherwise its date. */
export const briefly = (at: number) => (isFar(at) ? localDate(at) : localTime(at));
