import { CopyField } from "../ui/CopyField";
import { Setting } from "../ui/Setting";
import type { Table } from "../wire.gen";

/** The seed's hash while a game runs, and the seed itself afterwards. */
export function FairDice({ table: { commitment, result } }: { table: Table }) {
  if (!commitment) return null;
  if (!result?.seed) {
    return (
      <Setting
        name="Dice that can be checked"
        summary="Every roll and shuffle comes from a secret seed. Keep this hash of it: the seed is revealed at the end, and must match."
      >
        <CopyField label="Hash of the seed" value={commitment} />
      </Setting>
    );
  }
  return (
    <>
      <Setting name="The seed" summary="Every roll and shuffle of this game came from it.">
        <CopyField label="Seed" value={result.seed} />
      </Setting>
      <Setting
        name="Its hash"
        summary={
          <>
            Shown since the first move. To check the dice, download the game and run{" "}
            <code>nukerisk verify FILE --commitment HASH</code>.
          </>
        }
      >
        <CopyField label="Hash of the seed" value={commitment} />
      </Setting>
    </>
  );
}
