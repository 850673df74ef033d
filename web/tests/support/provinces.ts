/** A saved game on a map that no server has seen: 17 by 15 provinces, with a lane and a one-way border. */
export function provinces(...position: string[]): string {
  const cells = Array.from({ length: 255 }, (_, i) => ({ i, x: i % 17, y: Math.floor(i / 17) }));
  const name = (i: number) => (i === 200 ? "São Tomé" : `Province of the ${i}`);
  return [
    "rules classic",
    "players red blue green",
    "map vast-plain",
    ...Array.from({ length: 15 }, (_, c) => `continent c${c} 4`),
    ...cells.map(({ i, x, y }) => `territory t${i} c${3 * Math.floor(y / 3) + Math.floor(x / 6)} infantry ${name(i)}`),
    ...cells.flatMap(({ i, x, y }) => [x > 0 ? `land t${i} t${i - 1}` : "", y > 0 ? `land t${i} t${i - 17}` : ""]),
    "lane t0 t18",
    "oneway t200 t201",
    ...position,
  ].join("\n");
}
