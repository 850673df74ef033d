import { SeatBadge } from "../../ui/SeatBadge";
import { nameOf } from "../../ui/seats";
import type { Luck, Sitter } from "../../wire.gen";

/** How many armies better off the dice left a player than average dice would have. */
const gain = ({ killed, lost, expectedKilled, expectedLost }: Luck) => killed - expectedKilled - (lost - expectedLost);

const signed = (n: number) => `${n <= -0.05 ? "−" : "+"}${Math.abs(n).toFixed(1)}`;

function Against({ actual, expected }: { actual: number; expected: number }) {
  return (
    <td>
      <b>{actual}</b> <span class="muted">/ {expected.toFixed(1)}</span>
    </td>
  );
}

export function DiceLuck({ luck, seats }: { luck: Luck[]; seats: Sitter[] }) {
  const widest = Math.max(5, ...luck.map((each) => Math.abs(gain(each))));
  return (
    <section class="end-luck panel" aria-labelledby="luck">
      <div class="end-heading">
        <h2 id="luck">Dice luck</h2>
        <p class="muted">Armies, actual / expected</p>
      </div>
      <table class="standings">
        <tr>
          <th scope="col">Player</th>
          <th scope="col">Killed</th>
          <th scope="col">Lost</th>
          <th scope="col" colSpan={2}>
            Luck
          </th>
        </tr>
        {luck.map((each) => (
          <tr key={each.seat}>
            <th scope="row">
              <SeatBadge seat={each.seat} /> <bdi>{nameOf(seats, each.seat)}</bdi>
            </th>
            <Against actual={each.killed} expected={each.expectedKilled} />
            <Against actual={each.lost} expected={each.expectedLost} />
            <td class="luck-bar">
              <i class={`seat-${each.seat}`} style={{ scale: `${gain(each) / widest} 1` }} />
            </td>
            <td>
              <b>{signed(gain(each))}</b>
            </td>
          </tr>
        ))}
      </table>
    </section>
  );
}
