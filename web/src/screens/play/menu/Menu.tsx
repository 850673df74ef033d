import { useState } from "preact/hooks";
import { backend } from "../../../backend";
import { AlertsRow } from "../../../features/alerts/Alerts";
import { RoomSwitch } from "../../../features/hosting/RoomSwitch";
import { openRule } from "../../../features/rulebook/open";
import { Link } from "../../../router";
import { describeClock } from "../../../table/clocks";
import { FairDice } from "../../../table/FairDice";
import { TitleRow, WebhookRow } from "../../../table/HostRows";
import { canPass, PassButtons } from "../../../table/PassDevice";
import { Rename } from "../../../table/Rename";
import { LoopbackNotice } from "../../../table/Share";
import { CarrySeat, HintsSwitch, ThreatsSwitch, WatchLink } from "../../../table/SharedRows";
import { activeHolderOf, activeSitters, holderOf, isOut, otherPeople, type Visit } from "../../../table/visit";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { houseRules, ruleSetName } from "../../../ui/rules";
import { Segmented } from "../../../ui/Segmented";
import { Setting } from "../../../ui/Setting";
import { nameOf } from "../../../ui/seats";
import { isolate } from "../../../ui/words";
import { watchReplay } from "../../replay/watcher";
import { SpareTime } from "../notices/LongGame";
import { ThreatList } from "../threats/ThreatList";
import { showsThreats } from "../threats/useThreats";
import { ClaimWin, Resign, type RowProps, StandIn, Stop, TakeBackHosting } from "./EndRows";
import { PauseRow } from "./Pause";
import { linkableSeats, SeatLinks } from "./SeatLinks";

function GameRows(props: RowProps) {
  const { visit } = props;
  const { catalogue, table, you } = visit;
  const active = activeSitters(visit);
  const others = otherPeople(visit);
  const absent = others.filter(
    (sitter) => you.standIns?.includes(sitter.seat) || (!sitter.online && !sitter.away && !isOut(visit, sitter)),
  );
  const changed = houseRules(catalogue, table.rules);
  const hostsPeople = you.host && table.seats.filter(({ kind }) => kind === "person").length > 1;
  return (
    <>
      <Setting
        name={[table.title && isolate(table.title), ruleSetName(catalogue, table.rules)].filter(Boolean).join(" · ")}
        summary={`${[...(changed.length > 0 ? changed : ["No house rules"]), ...describeClock(table)].join(". ")}.`}
      >
        <Button small icon="help" onClick={() => openRule()}>
          Rule book
        </Button>
      </Setting>
      {you.mayTakeOver && <TakeBackHosting {...props} />}
      {you.ending && absent.map(({ seat }) => <StandIn key={seat} seat={seat} {...props} />)}
      {canPass(visit) && (
        <Setting name="This device" summary="Take it out of turn to see your cards, talk, make a pact or resign.">
          <PassButtons visit={visit} />
        </Setting>
      )}
      {hostsPeople && <HintsSwitch visit={visit} />}
      {hostsPeople && <ThreatsSwitch visit={visit} />}
      {active.length > 0 && others.length > 0 && <AlertsRow />}
      {!!table.clock.bankSeconds && <SpareTime visit={visit} />}
      {you.ending && (others.length > 0 || table.clock.turnSeconds) && <PauseRow {...props} />}
      {you.host && !table.lesson && <TitleRow visit={visit} />}
      {others.length > 0 &&
        active.map((sitter) => (
          <Setting
            key={sitter.seat}
            name="Your name"
            summary={`The others see you as ${nameOf(table.seats, sitter.seat)}.`}
          >
            <Rename visit={visit} sitter={sitter} />
          </Setting>
        ))}
      {you.ending && (you.ending.mayClaim ? <ClaimWin {...props} /> : <Stop {...props} />)}
      {active
        .filter(({ seat }) => seat === (holderOf(visit) ?? seat))
        .map(({ seat }) => (
          <Resign key={seat} seat={seat} {...props} />
        ))}
    </>
  );
}

const tabs = ["Game", "Threats", "Seats", "Share", "Dice"] as const;

/** The game's menu: everything that is not a move. */
export function Menu({ visit, onClose }: { visit: Visit; onClose: () => void }) {
  const [tab, setTab] = useState<(typeof tabs)[number]>("Game");
  const reader = showsThreats(visit.connection) ? activeHolderOf(visit) : undefined;
  const segments = tabs
    .filter((value) => value !== "Threats" || reader)
    .filter((value) => value !== "Dice" || visit.table.commitment)
    .filter((value) => (value !== "Share" && value !== "Seats") || backend.invitations)
    .filter(
      (value) =>
        value !== "Seats" || linkableSeats(visit).length > 0 || (visit.you.host && otherPeople(visit).length > 0),
    )
    .map((value) => ({ value, content: value }));
  return (
    <Dialog
      title="Menu"
      class="menu"
      onClose={onClose}
      actions={
        <>
          <Button onClick={() => watchReplay(visit.connection)}>Replay so far</Button>
          <Link class="button" href="/games">
            Your games
          </Link>
          <Link class="button" href="/">
            Home
          </Link>
        </>
      }
    >
      <Segmented label="Part of the menu" segments={segments} value={tab} onChange={setTab} />
      {tab === "Game" && <GameRows visit={visit} onDone={onClose} />}
      {tab === "Threats" && reader && <ThreatList visit={visit} you={reader} />}
      {tab === "Share" && !visit.catalogue.shareOrigin && <LoopbackNotice />}
      {tab === "Share" && <RoomSwitch catalogue={visit.catalogue} />}
      {tab === "Share" && <WatchLink visit={visit} />}
      {tab === "Share" && <CarrySeat visit={visit} />}
      {tab === "Share" && visit.you.host && <WebhookRow visit={visit} />}
      {tab === "Seats" && <SeatLinks visit={visit} />}
      {tab === "Dice" && <FairDice table={visit.table} />}
    </Dialog>
  );
}
