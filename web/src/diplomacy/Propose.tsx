import { useState } from "preact/hooks";
import { activeSitters, isOut, type Visit } from "../game/visit";
import { useGeography } from "../map/geography";
import { Problem, useAttempt } from "../ui/attempt";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { SeatBadge } from "../ui/SeatBadge";
import { Segmented } from "../ui/Segmented";
import { Setting, Switch } from "../ui/Setting";
import { Stepper } from "../ui/Stepper";
import type { PactKind, PactOffer, Seat, Sitter } from "../wire.gen";

export const pactKinds: Record<PactKind, { name: string; promise: string }> = {
  "non-aggression": { name: "Non-aggression", promise: "Neither attacks or nukes the other, for some rounds." },
  border: { name: "Peace on a border", promise: "Neither attacks across one border. All else is fair." },
  "no-first-use": { name: "No first use", promise: "Neither is the first to nuke the other." },
  alliance: { name: "Alliance", promise: "Neither attacks or nukes the other, with no end." },
};

const mostRounds = 20;

/** The pairs of neighbouring territories of which each seat has one. */
function bordersBetween({ map, playback, table }: Visit, from: Seat, to: Seat): string[][] {
  const owner = (id: string) => playback.scene.value?.view.territories[id]?.owner;
  return map.board.territories
    .filter(({ id }) => owner(id) === from)
    .flatMap(({ id, land, sea, lanes = [] }) =>
      [...land, ...sea, ...(table.rules.options.lanes === "on" ? lanes : [])]
        .filter((neighbour) => owner(neighbour) === to)
        .map((neighbour) => [id, neighbour]),
    );
}

interface SeatChoiceProps {
  label: string;
  sitters: Sitter[];
  value: Seat;
  onChange: (seat: Seat) => void;
}

function SeatChoice({ sitters, ...choice }: SeatChoiceProps) {
  const segments = sitters.map(({ seat, name }) => ({
    value: seat,
    content: (
      <>
        <SeatBadge seat={seat} /> {name}
      </>
    ),
  }));
  return (
    <>
      <h3 class="caption">{choice.label}</h3>
      <Segmented class="propose-seats" segments={segments} {...choice} />
    </>
  );
}

function KindChoice({
  kinds,
  value,
  onChange,
}: {
  kinds: PactKind[];
  value: PactKind;
  onChange: (kind: PactKind) => void;
}) {
  const segments = kinds.map((kind) => ({
    value: kind,
    label: pactKinds[kind].name,
    content: (
      <>
        <b>{pactKinds[kind].name}</b>
        <span class="muted">{pactKinds[kind].promise}</span>
      </>
    ),
  }));
  return (
    <>
      <h3 class="caption">Terms</h3>
      <Segmented class="propose-kinds" label="Terms" {...{ segments, value, onChange }} />
    </>
  );
}

/** Draws up a pact from one of the viewer's seats. */
export function Propose({ visit, proposer, onClose }: { visit: Visit; proposer: Seat; onClose: () => void }) {
  const { placeName } = useGeography();
  const { connection, table } = visit;
  const [draft, setDraft] = useState<Partial<PactOffer>>({});
  const { run, busy, refusal } = useAttempt();
  const change = (terms: Partial<PactOffer>) => setDraft({ ...draft, ...terms });

  const { from = proposer, kind = "non-aggression", rounds = 3, secret = false } = draft;
  const own = activeSitters(visit);
  const partners = table.seats.filter((sitter) => sitter.seat !== from && !isOut(visit, sitter));
  const to = (partners.find(({ seat }) => seat === draft.to) ?? partners[0])?.seat ?? from;
  const borders = bordersBetween(visit, from, to);
  const border = borders.find((pair) => pair.join() === draft.border?.join()) ?? borders[0];
  const isNuclear = table.rules.weapons || table.rules.craters;
  const kinds = (Object.keys(pactKinds) as PactKind[]).filter((each) => each !== "no-first-use" || isNuclear);
  const isTimed = kind === "non-aggression" || kind === "border";
  const propose = {
    kind,
    from,
    to,
    secret,
    rounds: isTimed ? rounds : undefined,
    border: kind === "border" ? border : undefined,
  };

  return (
    <Dialog
      title="Propose a pact"
      class="propose"
      onClose={onClose}
      actions={
        <Button
          kind="primary"
          disabled={busy || (kind === "border" && !border)}
          onClick={() => run(() => connection.request({ propose }).then(onClose))}
        >
          Send the proposal
        </Button>
      }
    >
      {own.length > 1 && <SeatChoice label="From" sitters={own} value={from} onChange={(from) => change({ from })} />}
      <SeatChoice label="With" sitters={partners} value={to} onChange={(to) => change({ to })} />
      <KindChoice kinds={kinds} value={kind} onChange={(kind) => change({ kind })} />
      {kind === "border" && (
        <Setting name="Border" summary={!border && "You share no border."}>
          {border && (
            <select
              aria-label="Border"
              value={border.join()}
              onChange={(event) => change({ border: event.currentTarget.value.split(",") })}
            >
              {borders.map((pair) => (
                <option key={pair.join()} value={pair.join()}>
                  {pair.map(placeName).join(" and ")}
                </option>
              ))}
            </select>
          )}
        </Setting>
      )}
      {isTimed && (
        <Setting name="Rounds">
          <Stepper label="Rounds" value={rounds} min={1} max={mostRounds} onChange={(rounds) => change({ rounds })} />
        </Setting>
      )}
      <Switch
        name="Secret"
        summary="Only the two of you will know of it."
        on={secret}
        onChange={(secret) => change({ secret })}
      />
      <Problem refusal={refusal} />
    </Dialog>
  );
}
