import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { openRule } from "../../../features/rulebook/open";
import { RuleLink } from "../../../features/rulebook/RuleLink";
import { classes } from "../../../ui/classes";
import { Dialog } from "../../../ui/Dialog";
import { Icon, type IconName } from "../../../ui/Icon";
import { SeatBadge } from "../../../ui/SeatBadge";
import { listOf } from "../../../ui/words";
import type { View } from "../../../wire.gen";
import { useSession } from "../session";
import { MissionCard, missionProgress } from "./MissionCard";
import { onTheBrink, type Race, raceOf } from "./race";
import { useMission } from "./useMission";

interface LineProps {
  icon: IconName;
  title: string;
  onClick?: () => void;
  children?: ComponentChildren;
}

function Line({ icon, title, onClick, children }: LineProps) {
  return (
    <button type="button" class="goal" disabled={!onClick} onClick={onClick}>
      <span class="goal-title">
        <Icon name={icon} size={15} />
        <span class="visually-hidden">Goal: </span>
        <b>{title}</b>
      </span>{" "}
      <span class="goal-progress">{children}</span>
    </button>
  );
}

function RaceLine({ race, started }: { race: Race; started: boolean }) {
  const { nameOf, isYou } = useSession();
  const { goal, needs, runners } = race;
  const close = started ? onTheBrink(race) : [];
  return (
    <Line
      icon={goal === "share" ? "flag" : "star"}
      title={goal === "share" ? `Own ${needs} territories` : `Own all ${needs} capitals`}
      onClick={() => openRule(goal === "share" ? "G2" : "G3")}
    >
      {runners.map((runner) => {
        const { side, has, atLeast } = runner;
        return (
          <span
            key={side[0]}
            class={classes("goal-runner", side.some(isYou) && "goal-own", close.includes(runner) && "goal-close")}
          >
            {side.map((seat) => (
              <SeatBadge key={seat} seat={seat} size={12} />
            ))}
            <span class="visually-hidden">{`${listOf(side.map(nameOf))}: ${atLeast ? "at least " : ""}`}</span>
            {has}
            {atLeast && <span aria-hidden="true">+?</span>}{" "}
          </span>
        );
      })}
    </Line>
  );
}

/** On a shared device the others are watching, so the card lies face down until its holder turns it over. */
function MissionLine({ started }: { started: boolean }) {
  const { device, seats } = useSession();
  const mission = useMission();
  const [isOpen, setOpen] = useState(false);
  if (!started) return <Line icon="envelope" title="Missions are dealt once the armies are placed" />;
  if (!mission) return <Line icon="envelope" title={seats.length > 1 ? "Mission hidden" : "Missions are secret"} />;
  const isShared = device.isShared.value;
  return (
    <>
      <Line icon="envelope" title={isShared ? "Look at your mission" : mission.text} onClick={() => setOpen(true)}>
        {isShared ? "Have the others look away" : missionProgress(mission) || "Your secret mission"}
      </Line>
      {isOpen && (
        <Dialog title="Your mission" onClose={() => setOpen(false)}>
          <MissionCard mission={mission} />
          <p class="muted">
            Meet it in your own turn, and you win at once. Everybody has one, and nobody sees yours until the end.{" "}
            <RuleLink id={mission.lapsed ? "G5" : "G4"} />
          </p>
        </Dialog>
      )}
    </>
  );
}

/** The game's goal, if it has one, and how near it is (G1). */
export function Goal({ view }: { view: View }) {
  const { rules } = useSession();
  const race = raceOf(rules, view);
  const started = view.status.round > 0;
  if (race) return <RaceLine race={race} started={started} />;
  return rules.options.goal === "missions" ? <MissionLine started={started} /> : null;
}
