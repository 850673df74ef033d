import { useState } from "preact/hooks";
import { Dispatches } from "../diplomacy/Dispatches";
import { TalkButton, TalkPanel, useTalk } from "../diplomacy/Talk";
import { AskButton, AskTeammate } from "../house/AskTeammate";
import { Coach, useCoaching } from "../lessons/Coach";
import { PlayScreen } from "../play/PlayScreen";
import { openRule } from "../rulebook/open";
import { IconButton } from "../ui/Button";
import { compact } from "../ui/media";
import { DoneForYou } from "./DoneForYou";
import { OfferAlerts, Paused } from "./LongGame";
import { Matters } from "./Matters";
import { Menu } from "./Menu";
import type { Visit } from "./visit";

/** The playing screen, with the table's talk, the menu and a lesson's coach. */
export function Playing({ visit }: { visit: Visit }) {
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
        connection={visit.connection}
        playback={visit.playback}
        board={visit.map.board}
        tools={tools}
        help={<AskButton visit={visit} isAsking={isAsking} onClick={() => setAsking(!isAsking)} />}
        notices={
          <>
            {isAsking && <AskTeammate visit={visit} onClose={() => setAsking(false)} />}
            <Matters visit={visit} />
            <DoneForYou visit={visit} />
            <Paused visit={visit} />
            <OfferAlerts visit={visit} />
            {!talk.tab && <Dispatches visit={visit} talk={talk} />}
          </>
        }
        guide={coaching && <Coach coaching={coaching} />}
        beacons={coaching?.advice?.places}
      >
        {talk.tab && <TalkPanel visit={visit} talk={talk} />}
      </PlayScreen>
      {menuOpen && <Menu visit={visit} onClose={() => setMenuOpen(false)} />}
    </>
  );
}
