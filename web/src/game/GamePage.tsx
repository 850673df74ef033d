import { useEffect, useMemo, useState } from "preact/hooks";
import { loadMap } from "../atlas/load";
import { EndScreen } from "../end/EndScreen";
import { Lobby } from "../lobby/Lobby";
import { GeographyContext } from "../map/geography";
import { api } from "../net/api";
import { Connection } from "../net/connection";
import { Playback } from "../play/playback/playback";
import { useRulesInForce } from "../rulebook/inForce";
import { Interlude } from "../ui/Interlude";
import { Loaded } from "../ui/Loaded";
import { reducedMotion } from "../ui/media";
import type { Catalogue } from "../wire.gen";
import { useAttention } from "./attention";
import { ClaimSeat } from "./ClaimSeat";
import { redeemCarriedSeats, useLaterTokens } from "./carry";
import { Playing } from "./Playing";
import type { Visit } from "./visit";

interface GamePageProps {
  tableKey: string;
  catalogue: Catalogue;
}

/** How long the last move stays on the map before the end screen. */
const lingerMs = 1800;

/** Whether to show the end screen: at once for a game that was over already, else when its last move has been seen. */
function useEnded({ table, playback }: Visit): boolean {
  const finished = table.phase === "finished";
  const [ended, setEnded] = useState(finished);
  const shown = finished && !playback.behind.value;
  useEffect(() => {
    if (!shown) return;
    const timer = setTimeout(() => setEnded(true), table.result?.stopped || reducedMotion.peek() ? 0 : lingerMs);
    return () => clearTimeout(timer);
  }, [shown]);
  return ended;
}

function AtTable({ visit }: { visit: Visit }) {
  useAttention(visit);
  useRulesInForce(visit.table.rules);
  const ended = useEnded(visit);
  const { phase, result } = visit.table;
  if (phase === "lobby") return <Lobby visit={visit} />;
  return ended && result ? <EndScreen visit={visit} result={result} /> : <Playing visit={visit} />;
}

function Connected({ tableKey, catalogue }: GamePageProps) {
  const connection = useMemo(() => new Connection(tableKey), [tableKey]);
  const playback = useMemo(() => new Playback(connection), [connection]);
  useEffect(
    () => () => {
      playback.stop();
      connection.close();
    },
    [playback],
  );
  if (connection.state.value === "closed") {
    return (
      <Interlude title="This game cannot be opened">
        <p class="muted">{connection.closeReason.value}</p>
      </Interlude>
    );
  }
  const [table, you] = [connection.table.value, connection.you.value];
  if (!table || !you) return <Interlude />;
  return (
    <Loaded key={table.map.id} load={() => loadMap(table.map, catalogue, () => api.tableMap(tableKey))}>
      {(map) => (
        <GeographyContext.Provider value={map.geography}>
          <AtTable visit={{ catalogue, map, connection, playback, table, you }} />
          <ClaimSeat {...{ catalogue, tableKey }} />
        </GeographyContext.Provider>
      )}
    </Loaded>
  );
}

/** A table's page, from its lobby to its end screen. */
export function GamePage(props: GamePageProps) {
  return (
    <Loaded key={useLaterTokens()} load={() => redeemCarriedSeats(props.tableKey)}>
      {() => <Connected {...props} />}
    </Loaded>
  );
}
