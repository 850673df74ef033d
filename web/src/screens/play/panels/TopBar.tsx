import type { ComponentChildren } from "preact";
import { openRule } from "../../../features/rulebook/open";
import type { Scene } from "../../../playback/playback";
import { Link } from "../../../router";
import { appIcon } from "../../../ui/appIcon";
import { Icon } from "../../../ui/Icon";
import { SeatBadge } from "../../../ui/SeatBadge";
import { count } from "../../../ui/words";
import type { FirstStrike, View } from "../../../wire.gen";
import { useSession } from "../session";
import { Clock } from "./Clock";

function WhoseTurn({ view: { status } }: { view: View }) {
  const { nameOf, isYou, rules, connection, playback } = useSession();
  const seat = status.mover ?? status.waiting;
  const limit = Number(rules.options["round-limit"]);
  const over = !status.waiting || (connection.table.value?.result && !playback.behind.value);
  const verdict = connection.table.value?.scenario?.task?.verdict;
  const ending = verdict ? (verdict === "solved" ? "Solved" : "Not solved") : "Game over";
  return (
    <div class="top-fact top-turn">
      <span class="caption">
        {status.round === 0 ? "Set-up" : `Round ${status.round}${limit ? ` of ${limit}` : ""}`}
      </span>
      <h1>
        {seat && !over && <SeatBadge seat={seat} />}
        <span>{over ? ending : isYou(seat) ? "Your turn" : `${nameOf(seat)}’s turn`}</span>
      </h1>
    </div>
  );
}

/** Build, combat, move. The mover goes between the last two as he likes, since neither is final until he acts. */
export function Phases({ scene: { view, legal } }: { scene: Scene }) {
  const { aim } = useSession();
  if (view.status.round === 0) return null;
  const free = legal?.step === "combat";
  const current = view.status.step === "build" ? 0 : free && aim.value.mode === "move" ? 2 : 1;
  const goTo = (phase: number) => {
    aim.value = { mode: phase === 2 ? "move" : "attack" };
  };
  return (
    <ol class="phases" aria-label="Steps of the turn">
      {["Build", "Combat", "Move"].map((name, i) => (
        <li key={name} aria-current={i === current && "step"}>
          <button type="button" aria-label={`${name} step`} disabled={!free || i === 0} onClick={() => goTo(i)}>
            <i>{i < current ? <Icon name="check" size={12} /> : i + 1}</i> {name}
          </button>
        </li>
      ))}
    </ol>
  );
}

function Fact({ name, rule, children }: { name: string; rule: string; children: ComponentChildren }) {
  return (
    <button type="button" class="top-fact" title={`Rule ${rule}`} onClick={() => openRule(rule)}>
      <span class="caption">{name}</span>
      <b>{children}</b>
    </button>
  );
}

function FirstStrikeFact({ available, active, seat }: FirstStrike) {
  const { nameOf } = useSession();
  return (
    <Fact name="First strike" rule="T9">
      {seat && <SeatBadge seat={seat} />}
      {available ? "To be had" : active ? "This turn" : seat ? <span>Used by {nameOf(seat)}</span> : "Used"}
    </Fact>
  );
}

/** Where the nuclear rules stand. */
export function Facts({ view: { status, territories } }: { view: View }) {
  const { rules } = useSession();
  return (
    <div class="top-facts">
      {rules.craters && (
        <Fact name="Craters" rule="F1">
          {Object.values(territories).filter(({ ground }) => ground === "crater").length}
        </Fact>
      )}
      {rules.weapons && (
        <Fact name="Moratorium" rule="T4">
          {status.moratorium ? `${count(status.moratorium, "round")} left` : "Over"}
        </Fact>
      )}
      {status.firstStrike && <FirstStrikeFact {...status.firstStrike} />}
    </div>
  );
}

export function TopBar({ view, children }: { view: View; children: ComponentChildren }) {
  return (
    <header class="top">
      <Link class="top-logo" href="/" aria-label="Nuclear Risk: home">
        <img src={appIcon()} alt="" width="26" height="26" />
        <span class="wordmark">Nuclear Risk</span>
      </Link>
      <WhoseTurn view={view} />
      <Clock />
      {children}
    </header>
  );
}
