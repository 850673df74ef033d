const pips: Record<number, number[]> = {
  1: [4],
  2: [2, 6],
  3: [2, 4, 6],
  4: [0, 2, 6, 8],
  5: [0, 2, 4, 6, 8],
  6: [0, 2, 3, 5, 6, 8],
};

/** A die's face, in the text's colour. It is decorative: say its value beside it. */
export function Die({ value, size }: { value: number; size: number }) {
  return (
    <svg class="die" width={size} height={size} viewBox="-12 -12 24 24" aria-hidden="true">
      <rect x="-11" y="-11" width="22" height="22" rx="4.5" />
      {pips[value]?.map((cell) => (
        <circle key={cell} cx={((cell % 3) - 1) * 5.6} cy={(Math.floor(cell / 3) - 1) * 5.6} r="2.1" />
      ))}
    </svg>
  );
}
