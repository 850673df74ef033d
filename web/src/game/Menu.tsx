import { useState } from "preact/hooks";
import { describeClock } from "../lobby/clocks";
import { LoopbackNotice } from "../lobby/Share";
import { Link } from "../router";
import { openRule } from "../rulebook/open";
import { RuleLink } from "../rulebook/RuleLink";
import { Problem, useAttempt } from "../ui/attempt";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { Dialog } from "../ui/Dialog";
import { houseRules, ruleSetName } from "../ui/rules";
import { Segmented } from "../ui/Segmented";
import { Setting } from "../ui/Setting";
import { listOf } from "../ui/words";
import type { Sitter } from "../wire.gen";
import { FairDice } from "./FairDice";
import { CarrySeat, HintsSwitch, NotifySwitch, WatchLink } from "./rows";
import { replayPath } from "./start";
import { activeSitters, isOut, otherPeople, type Visit } from "./visit";
import "./menu.css";

interface RowProps {
  visit: Visit;
  /** Shuts the menu. */
  onDone: () => void;
}

function Resign({ visit, sitter, onDone }: RowProps & { sitter: Sitter }) {
  const [asking, setAsking] = useState(false);
  const name = visit.you.seats.length > 1 ? `Resign for ${sitter.name}` : "Resign";
  return (
    <Setting name={name} summary="A bot takes over the seat, and the game goes on.">
      <Button small onClick={() => setAsking(true)}>
        {name}
      </Button>
      {asking && (
        <Confirm
          title={`${name}?`}
          action="Resign"
          onConfirm={() => visit.connection.request({ resign: sitter.seat }).then(onDone)}
          onClose={() => setAsking(false)}
        >
          A bot takes the seat for good. To take a break, just leave: every move is saved.
        </Confirm>
      )}
    </Setting>
  );
}

function Stop({ visit, onDone }: RowProps) {
  const [asking, setAsking] = useState(false);
  const { run, refusal } = useAttempt();
  const vote = (stop: boolean) => visit.connection.request({ stop });
  const voted = activeSitters(visit).some(({ wantsStop }) => wantsStop);
  const undecided = otherPeople(visit).filter((sitter) => !sitter.wantsStop && !isOut(visit, sitter));
  const names = listOf(undecided.map(({ name }) => name));
  const ranked = (
    <>
      Whoever occupies most territories wins. <RuleLink id="B19" />
    </>
  );
  return (
    <Setting name="End the game early" summary={voted ? `Waiting for ${names} to agree.` : ranked}>
      <Button small onClick={() => (voted ? run(() => vote(false)) : setAsking(true))}>
        {voted ? "Withdraw my vote" : names ? "Propose to end" : "End the game"}
      </Button>
      <Problem refusal={refusal} />
      {asking && (
        <Confirm
          title="End the game here?"
          action={names ? "Propose it" : "End it"}
          onConfirm={() => vote(true).then(onDone)}
          onClose={() => setAsking(false)}
        >
          {names && `It ends once you and ${names} have agreed. `}
          The players are ranked as they stand: by territories, then by armies and weapons.
        </Confirm>
      )}
    </Setting>
  );
}

function StandIn({ visit, sitter: { seat, name }, onDone }: RowProps & { sitter: Sitter }) {
  const { run, refusal } = useAttempt();
  return (
    <Setting name={`${name} is offline`} summary={`A bot can keep the seat until ${name} is back.`}>
      <Button small onClick={() => run(() => visit.connection.request({ standIn: seat }).then(onDone))}>
        Let a bot stand in
      </Button>
      <Problem refusal={refusal} />
    </Setting>
  );
}

function GameRows(props: RowProps) {
  const { visit } = props;
  const { catalogue, table, you } = visit;
  const active = activeSitters(visit);
  const others = otherPeople(visit);
  const absent = others.filter((sitter) => !sitter.online && !sitter.away && !isOut(visit, sitter));
  const changed = houseRules(catalogue, table.rules);
  return (
    <>
      <Setting
        name={ruleSetName(catalogue, table.rules)}
        summary={`${[...(changed.length > 0 ? changed : ["No house rules"]), describeClock(table.clock)].join(". ")}.`}
      >
        <Button small icon="help" onClick={() => openRule()}>
          Rule book
        </Button>
      </Setting>
      {you.host && absent.map((sitter) => <StandIn key={sitter.seat} sitter={sitter} {...props} />)}
      {you.host && table.seats.filter(({ kind }) => kind === "person").length > 1 && <HintsSwitch visit={visit} />}
      {active.length > 0 && others.length > 0 && <NotifySwitch />}
      {active.length > 0 && <Stop {...props} />}
      {active.map((sitter) => (
        <Resign key={sitter.seat} sitter={sitter} {...props} />
      ))}
    </>
  );
}

const tabs = ["Game", "Share", "Dice"] as const;

/** What can be done about a game, as against in it. */
export function Menu({ visit, onClose }: { visit: Visit; onClose: () => void }) {
  const [tab, setTab] = useState<(typeof tabs)[number]>("Game");
  const segments = tabs
    .filter((value) => value !== "Dice" || visit.table.commitment)
    .map((value) => ({ value, content: value }));
  return (
    <Dialog
      title="Menu"
      class="menu"
      onClose={onClose}
      actions={
        <>
          <Link class="button" href={replayPath(visit.connection.key)}>
            Replay so far
          </Link>
          <Link class="button" href="/">
            Home
          </Link>
        </>
      }
    >
      <Segmented label="Part of the menu" segments={segments} value={tab} onChange={setTab} />
      {tab === "Game" && <GameRows visit={visit} onDone={onClose} />}
      {tab === "Share" && !visit.catalogue.shareOrigin && <LoopbackNotice />}
      {tab === "Share" && <WatchLink visit={visit} />}
      {tab === "Share" && <CarrySeat visit={visit} />}
      {tab === "Dice" && <FairDice table={visit.table} />}
    </Dialog>
  );
}
