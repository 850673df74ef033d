import { useState } from "preact/hooks";
import { RuleLink } from "../../../features/rulebook/RuleLink";
import { useGeography } from "../../../map/geography";
import { IconButton } from "../../../ui/Button";
import { Icon, type IconName } from "../../../ui/Icon";
import { listOf } from "../../../ui/words";
import type { View } from "../../../wire.gen";
import { Notice } from "../panels/Notices";
import { useSession } from "../session";
import { lapseInWords } from "./MissionCard";
import { onTheBrink, raceOf } from "./race";
import { useMission } from "./useMission";

interface Alert {
  text: string;
  rule: string;
  icon?: IconName;
}

function useBrinkAlerts(view: View): Alert[] {
  const { placeName } = useGeography();
  const { rules, nameOf, isYou } = useSession();
  const race = raceOf(rules, view);
  // With two capitals everybody starts one conquest from the goal, which is no news.
  if (!race || view.status.round === 0 || race.needs <= 2) return [];
  return onTheBrink(race).map(({ side, has }) => {
    const who = listOf(side.map((seat) => (isYou(seat) ? "you" : nameOf(seat)))).replace(/^you\b/, "You");
    const isPlural = side.length > 1 || side.some(isYou);
    if (has >= race.needs) return { text: `${who} will win at the next turn, unless stopped.`, rule: "G1" };
    const last = race.prizes.find((id) => side.every((seat) => view.territories[id]?.owner !== seat));
    const subject = `${who} ${isPlural ? "are" : "is"}`;
    if (race.goal === "share" || !last) return { text: `${subject} one conquest from winning.`, rule: "G2" };
    // A wasteland cannot be conquered, but only entered, and that once it has opened.
    const [name, ground] = [placeName(last), view.territories[last]?.ground];
    if (ground === "sealed")
      return { text: `${subject} one capital short: ${name}, a wasteland that is still sealed.`, rule: "T13" };
    if (ground === "open")
      return { text: `${subject} one move from winning: into the wasteland ${name}.`, rule: "T14" };
    return { text: `${subject} one conquest from winning: ${name}.`, rule: "G3" };
  });
}

function useMissionAlerts({ status }: View): Alert[] {
  const { device } = useSession();
  const mission = useMission();
  // On a shared device only the mission's own dialog may say anything about it, even that it has lapsed.
  if (!mission || device.isShared.value) return [];
  const text = `Your secret mission: ${mission.text}.`;
  if (mission.lapsed) return [{ text: `${text} ${lapseInWords}`, rule: "G5", icon: "envelope" }];
  return status.round === 1 ? [{ text, rule: "G4", icon: "envelope" }] : [];
}

/** Says that a side is about to win, or what the viewer's mission is when it is new, until that is dismissed or untrue. */
export function GoalNotices({ view }: { view: View }) {
  const alerts = [...useBrinkAlerts(view), ...useMissionAlerts(view)];
  return view.status.waiting ? alerts.map((alert) => <GoalNotice key={alert.text} {...alert} />) : null;
}

function GoalNotice({ text, rule, icon = "warning" }: Alert) {
  const [dismissed, setDismissed] = useState(false);
  if (dismissed) return null;
  return (
    <Notice>
      <Icon name={icon} />
      <p>
        <b>{text}</b> <RuleLink id={rule} />
      </p>
      <IconButton icon="close" label="Dismiss this" onClick={() => setDismissed(true)} />
    </Notice>
  );
}
