import { useEffect, useRef, useState } from "preact/hooks";
import { sideOf } from "../../../table/sides";
import { Segmented } from "../../../ui/Segmented";
import { Setting } from "../../../ui/Setting";
import { Stepper } from "../../../ui/Stepper";
import type { DoomsdayOrder, Order, Seat, StandingOrder } from "../../../wire.gen";
import { useSession } from "../session";

const orders: { value: Order; content: string }[] = [
  { value: "ask", content: "Ask me" },
  { value: "always", content: "Always" },
  { value: "save", content: "If it saves it" },
  { value: "never", content: "Never" },
];

const doomsdays: [DoomsdayOrder, string][] = [
  ["ask", "Ask me"],
  ["killer", "Whoever wiped me out"],
  ["leader", "The strongest rival"],
  ["hold", "Hold fire"],
];

const mostReserve = 999;
/** The server limits how fast orders come, and a stepper can be pressed faster. */
const steppingMs = 400;

function Reserve({ saved, onChange }: { saved: number; onChange: (weapons: number) => void }) {
  const [draft, setDraft] = useState(saved);
  const unsent = useRef<() => void>(undefined);
  useEffect(() => setDraft(saved), [saved]);
  useEffect(() => {
    const timer = setTimeout(() => unsent.current?.(), steppingMs);
    return () => clearTimeout(timer);
  }, [draft]);
  useEffect(() => () => unsent.current?.(), []);
  function step(weapons: number) {
    setDraft(weapons);
    unsent.current = () => {
      unsent.current = undefined;
      onChange(weapons);
    };
  }
  return (
    <Setting name="Keep in reserve" summary="Interception by order leaves you at least this many weapons.">
      <Stepper label="Weapons in reserve" value={draft} max={mostReserve} onChange={step} />
    </Setting>
  );
}

function OrdersOf({ seat }: { seat: Seat }) {
  const session = useSession();
  const { connection, rules, playback, nameOf } = session;
  const [table, you] = [connection.table.value, connection.you.value];
  const { order = "ask", reserve = 0, doomsday = "ask", target } = you?.orders?.[seat] ?? {};
  const mayAsk = table?.clock.answers !== "orders";
  // The server changes only the orders that are named.
  const give = (change: Partial<StandingOrder>) => session.ask({ order: { seat, ...change } as StandingOrder });
  const rivals = (playback.scene.value?.view.players ?? [])
    .filter((player) => player.seat === target || (!player.out && player.seat !== "neutral"))
    .filter((player) => !sideOf(rules, seat).includes(player.seat));
  function aim(value: string) {
    const rival = rivals.find((player) => player.seat === value);
    give(rival ? { doomsday: "target", target: rival.seat } : { doomsday: value as DoomsdayOrder });
  }
  const label = session.isYou(seat) ? "Intercept a salvo at my territory" : `Intercept for ${nameOf(seat)}`;
  return (
    <>
      <h3 class="caption">{label}</h3>
      <Segmented
        label={label}
        value={order}
        segments={orders.filter(({ value }) => mayAsk || value !== "ask")}
        onChange={(order) => give({ order })}
      />
      <Reserve saved={reserve} onChange={(reserve) => give({ reserve })} />
      <Setting name="Fire a doomsday at" summary="If weapons alone wipe you out, yours fire back.">
        <select
          aria-label="Fire a doomsday at"
          value={target ?? doomsday}
          onChange={(event) => aim(event.currentTarget.value)}
        >
          {doomsdays
            .filter(([value]) => mayAsk || value !== "ask")
            .map(([value, name]) => (
              <option key={value} value={value}>
                {name}
              </option>
            ))}
          {rivals.map((rival) => (
            <option key={rival.seat} value={rival.seat}>
              {nameOf(rival.seat)}
            </option>
          ))}
        </select>
      </Setting>
    </>
  );
}

/** What is done without asking for whoever holds the device. */
export function StandingOrders() {
  const { seats, connection } = useSession();
  const seat = seats.find((each) => connection.you.value?.orders?.[each]);
  return seat ? <OrdersOf seat={seat} /> : null;
}
