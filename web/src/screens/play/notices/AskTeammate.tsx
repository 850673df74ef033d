import { useLayoutEffect, useState } from "preact/hooks";
import { kindsFor, usualRounds } from "../../../features/diplomacy/terms";
import { usePactChoices } from "../../../features/diplomacy/usePactChoices";
import { useGeography } from "../../../map/geography";
import { isTeammate } from "../../../table/sides";
import { activeHolderOf, isOut, type Visit } from "../../../table/visit";
import { Button, IconButton } from "../../../ui/Button";
import type { PactKind, Seat } from "../../../wire.gen";
import { Notice } from "../panels/Notices";
import { useSession } from "../session";
import { withRole } from "../steps/places";

/** Whoever has the device, and his living teammates who are not at it. */
function askable(visit: Visit): { from?: Seat; teammates: Seat[] } {
  const { table, you, playback } = visit;
  // A salvo that awaits his answer needs the map.
  const from = playback.scene.value?.legal?.intercept ? undefined : activeHolderOf(visit);
  const teammates = table.seats
    .filter((sitter) => from && isTeammate(table.rules, from, sitter.seat) && !isOut(visit, sitter))
    .map(({ seat }) => seat)
    .filter((seat) => !you.seats.includes(seat));
  return { from, teammates };
}

export function AskButton({ visit, isAsking, onClick }: { visit: Visit; isAsking: boolean; onClick: () => void }) {
  const { teammates } = askable(visit);
  if (teammates.length === 0) return null;
  const label = "Ask a teammate to attack or hold a territory";
  return (
    <Button
      small
      class="hint-button"
      icon="flag"
      title={label}
      aria-label={label}
      aria-pressed={isAsking}
      onClick={onClick}
    >
      Ask
    </Button>
  );
}

function Request({ visit, from, teammates, onClose }: AskProps & { from: Seat; teammates: Seat[] }) {
  const { placeName } = useGeography();
  const session = useSession();
  const [wanted, setTo] = useState<string>();
  const [picked, setPicked] = useState<string>();
  const to = teammates.find((seat) => seat === wanted) ?? teammates[0] ?? from;
  const kinds = kindsFor(usePactChoices(visit, from).choices ?? {}, to);
  const territoriesTo = (wanted: PactKind) => kinds.find(({ kind }) => kind === wanted)?.territories ?? [];
  const [targets, holdings] = [territoriesTo("attack"), territoriesTo("hold")];
  const choices = [...targets, ...holdings];
  const territory = choices.find((id) => id === picked);
  const kind = holdings.some((id) => id === territory) ? "hold" : "attack";

  useLayoutEffect(() => {
    const roles = {
      ...withRole("choice", holdings),
      ...withRole("option", targets),
      ...withRole("target", [territory]),
    };
    session.detour.value = { marks: { roles, dim: true }, onPick: setPicked, onCancel: onClose };
    return () => {
      session.detour.value = undefined;
    };
  }, [choices.join(), targets.length, territory]);

  const send = async () =>
    (await session.ask({ propose: { kind, from, to, territory, rounds: usualRounds } })) && onClose();
  return (
    <Notice>
      <p>
        {territory ? (
          <b>
            Ask {session.nameOf(to)} to {kind} {placeName(territory)}, for {usualRounds} rounds?
          </b>
        ) : (
          `Pick a ringed territory for ${session.nameOf(to)} to attack, or one of your team’s to hold.`
        )}
      </p>
      {teammates.length > 1 && (
        <select aria-label="Teammate" value={to} onChange={(event) => setTo(event.currentTarget.value)}>
          {teammates.map((seat) => (
            <option key={seat} value={seat}>
              {session.nameOf(seat)}
            </option>
          ))}
        </select>
      )}
      {territory && (
        <Button small onClick={send}>
          Send
        </Button>
      )}
      <IconButton icon="close" label="Ask nothing" onClick={onClose} />
    </Notice>
  );
}

interface AskProps {
  visit: Visit;
  onClose: () => void;
}

/** Asks a teammate, by pointing, to attack a territory or to hold one. The step on screen waits meanwhile. */
export function AskTeammate(props: AskProps) {
  const { from, teammates } = askable(props.visit);
  const canAsk = from !== undefined && teammates.length > 0;
  useLayoutEffect(() => {
    if (!canAsk) props.onClose();
  }, [canAsk]);
  return canAsk ? <Request {...props} from={from} teammates={teammates} /> : null;
}
