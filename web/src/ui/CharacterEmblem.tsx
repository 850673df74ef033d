/** Solid shapes on a 24-unit grid: a stooping hawk, a watchtower, a flame and a pair of scales. */
const emblems: Record<string, string> = {
  hawk: "M12 23l-2.6-6.5L4 14.5 0.5 3l9 6.5L8.5 2 12 4l3.5-2-1 7.5 9-6.5L20 14.5l-5.4 2z",
  sentinel: "M4 2h4v3h2V2h4v3h2V2h4v7l-3 2v8l3 3H4l3-3v-8L4 9zM10.5 11v5h3v-5z",
  scorcher:
    "M12 1c1 5 8 8 8 14a8 8 0 0 1-16 0c0-3 1.5-5 3-6.5.3 2 1 3 2 3.5C8.5 8 9.5 4 12 1zM12 14c-1.5 2-3 3-3 4.5a3 2.5 0 0 0 6 0c0-1.5-1.5-2.5-3-4.5z",
  broker:
    "M10.8 1h2.4v3H21v2.2h-7.8V20H18v2.5H6V20h4.8V6.2H3V4h7.8zM4.5 7 9 15a4.5 3 0 0 1-9 0zM19.5 7l4.5 8a4.5 3 0 0 1-9 0z",
};

/** The emblem of a bot's character, if it has one. It is decorative: the call sign stands beside it. */
export function CharacterEmblem({ bot, size = 14 }: { bot?: string; size?: number }) {
  const character = bot?.split("/")[1] ?? "";
  const d = emblems[character];
  if (!d) return null;
  return (
    <svg
      class="character-emblem"
      data-emblem={character}
      width={size}
      height={size}
      viewBox="0 0 24 24"
      aria-hidden="true"
    >
      <path d={d} />
    </svg>
  );
}
