import { remarksMuted } from "../../../features/diplomacy/remarks";
import { type Speed, speed } from "../../../playback/playback";
import { muted } from "../../../playback/sound";
import { Dialog } from "../../../ui/Dialog";
import { Segmented } from "../../../ui/Segmented";
import { capitalize } from "../../../ui/words";
import { useSession } from "../session";
import { StandingOrders } from "./Orders";

const speeds = (["slow", "normal", "fast", "instant"] as const).map((value) => ({ value, content: capitalize(value) }));

export function SpeedControl() {
  const choose = (value: Speed) => {
    speed.value = value;
  };
  return <Segmented label="Speed of others’ turns" segments={speeds} value={speed.value} onChange={choose} />;
}

export function toggleSound() {
  muted.value = !muted.value;
}

const keys = [
  ["Arrows, or a name", "Move over the map"],
  ["Page Down, Page Up", "Go through the highlighted places"],
  ["Enter", "Pick the place"],
  ["Backspace, right click", "Take one back"],
  ["Shift + Enter", "Press the ivory button"],
  ["Escape", "Go back"],
];

export function Settings({ onClose }: { onClose: () => void }) {
  const { rules, isPuzzle } = useSession();
  const onOrOff = [
    { value: "on", content: "On" },
    { value: "off", content: "Off" },
  ];
  return (
    <Dialog class="settings" title="Settings" onClose={onClose}>
      <h3 class="caption">Speed of others’ turns</h3>
      <SpeedControl />
      <h3 class="caption">Sound</h3>
      <Segmented label="Sound" segments={onOrOff} value={muted.value ? "off" : "on"} onChange={toggleSound} />
      <h3 class="caption">Bots’ remarks</h3>
      <Segmented
        label="Bots’ remarks"
        segments={onOrOff}
        value={remarksMuted.value ? "off" : "on"}
        onChange={(value) => {
          remarksMuted.value = value === "off";
        }}
      />
      {rules.weapons && !isPuzzle && <StandingOrders />}
      <div class="settings-keys">
        <h3 class="caption">Keys</h3>
        <dl>
          {keys.map(([key, effect]) => (
            <div key={key}>
              <dt>{key}</dt>
              <dd>{effect}</dd>
            </div>
          ))}
        </dl>
      </div>
    </Dialog>
  );
}
