import { useState } from "preact/hooks";
import { TalkButton, TalkPanel, useTalk } from "../../features/diplomacy/Talk";
import { TalkNotices } from "../../features/diplomacy/TalkNotices";
import { openRule } from "../../features/rulebook/open";
import type { Visit } from "../../table/visit";
import { IconButton } from "../../ui/Button";
import { compact } from "../../ui/media";
import { Announcer } from "./Announcer";
import { Briefing } from "./Briefing";
import { Curtain } from "./Curtain";
import { DeathCard } from "./death/DeathCard";
import { Coach, useCoaching } from "./lessons/Coach";
import { Menu } from "./menu/Menu";
import { AskButton, AskTeammate } from "./notices/AskTeammate";
import { DoneForYou } from "./notices/DoneForYou";
import { OfferAlerts, Paused } from "./notices/LongGame";
import { TableQuestions } from "./notices/TableQuestions";
import { PlayScreen } from "./PlayScreen";
import { ThreatNotice } from "./threats/ThreatNotice";

/** The playing screen, with the table's talk, the menu and a lesson's coach. */
function HoldersScreen({ visit }: { visit: Visit }) {
  const [menuOpen, setMenuOpen] = useState(false);
  const [isAsking, setAsking] = useState(false);
  const talk = useTalk(visit);
  const coaching = useCoaching(visit);
  const tools = (
    <>
      <TalkButton talk={talk} />
      {!compact.value && <IconButton icon="help" label="Rule book" onClick={() => openRule()} />}
      <IconButton icon="menu" label="Menu" onClick={() => setMenuOpen(true)} />
    </>
  );
  return (
    <>
      <PlayScreen
        visit={visit}
        tools={tools}
        help={<AskButton visit={visit} isAsking={isAsking} onClick={() => setAsking(!isAsking)} />}
        notices={
          <>
            {isAsking && <AskTeammate visit={visit} onClose={() => setAsking(false)} />}
            <TableQuestions visit={visit} />
            <ThreatNotice visit={visit} />
            <DoneForYou visit={visit} />
            <Paused visit={visit} />
            <OfferAlerts visit={visit} />
            {!talk.tab && <TalkNotices visit={visit} talk={talk} />}
          </>
        }
        guide={coaching ? <Coach coaching={coaching} /> : <Briefing visit={visit} />}
        beacons={coaching?.advice?.places}
      >
        {talk.tab && <TalkPanel visit={visit} talk={talk} />}
        <DeathCard visit={visit} />
      </PlayScreen>
      {menuOpen && <Menu visit={visit} onClose={() => setMenuOpen(false)} />}
    </>
  );
}

/** A running game. Its screen is made anew for each holder of the device, so no dialog or draft passes to the next. */
export function Playing({ visit }: { visit: Visit }) {
  const { device, holderKey } = visit.connection;
  const wanted = device.isCovered.value ? device.wanted.value : undefined;
  return (
    <>
      {wanted ? <Curtain key={wanted} visit={visit} seat={wanted} /> : <HoldersScreen key={holderKey} visit={visit} />}
      <Announcer playback={visit.playback} />
    </>
  );
}
