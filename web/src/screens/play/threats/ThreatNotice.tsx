import { useState } from "preact/hooks";
import { holderOf, type Visit } from "../../../table/visit";
import { Button, IconButton } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Icon } from "../../../ui/Icon";
import type { Seat } from "../../../wire.gen";
import { Notice } from "../panels/Notices";
import { useSession } from "../session";
import { ThreatList } from "./ThreatList";
import { showsThreats, useThreats } from "./useThreats";
import { inWords } from "./words";

function TurnsThreats({ visit, you }: { visit: Visit; you: Seat }) {
  const { connection, playback, nameOf } = useSession();
  const [shown, setShown] = useState<"notice" | "details" | "nothing">("notice");
  const scene = playback.scene.value;
  const isWanted = shown !== "nothing" && scene?.legal;
  const lethal = useThreats(connection, you, isWanted ? scene.position : undefined)?.filter(({ lethal }) => lethal);
  const danger = lethal?.find(({ victim }) => victim === you);
  const chance = lethal?.find(({ hunter }) => hunter === you);
  // While a strike is shown, the figures are still those from before it.
  const isStale = playback.overlay.overview.value || playback.overlay.projector.showing.value;
  if (shown === "nothing" || isStale || !(danger || chance)) return null;
  return (
    <>
      <Notice>
        <span class="flare threat-sign">
          <Icon name={danger ? "warning" : "missile"} />
        </span>
        <p>
          {danger && <b>{inWords(danger, { you, nameOf })}</b>} {chance && inWords(chance, { you, nameOf })}
        </p>
        <Button small onClick={() => setShown("details")}>
          Threats
        </Button>
        <IconButton icon="close" label="Dismiss for this turn" onClick={() => setShown("nothing")} />
      </Notice>
      {shown === "details" && (
        <Dialog title="Who could wipe out whom" onClose={() => setShown("notice")}>
          <ThreatList visit={visit} you={you} />
        </Dialog>
      )}
    </>
  );
}

/** In the holder's turn, the worst danger that he is in and his best chance, if either is lethal. A lesson has its coach instead. */
export function ThreatNotice({ visit }: { visit: Visit }) {
  const { connection, playback, turnKey } = useSession();
  const you = holderOf(visit);
  if (!you || playback.scene.value?.view.status.mover !== you || !showsThreats(connection) || visit.table.lesson)
    return null;
  return <TurnsThreats key={turnKey.value} visit={visit} you={you} />;
}
