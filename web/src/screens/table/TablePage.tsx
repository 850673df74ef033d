import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { backend } from "../../backend";
import { loadMap } from "../../features/map-library/load";
import { useRulesInForce } from "../../features/rulebook/inForce";
import { GeographyContext } from "../../map/geography";
import { Playback } from "../../playback/playback";
import { Connection } from "../../table/connection";
import type { Visit } from "../../table/visit";
import { Loaded } from "../../ui/Loaded";
import { later } from "../../ui/later";
import { MessageScreen } from "../../ui/MessageScreen";
import { reducedMotion } from "../../ui/media";
import type { Catalogue } from "../../wire.gen";
import { EndScreen } from "../end/EndScreen";
import { Lobby } from "../lobby/Lobby";
import { Playing } from "../play/Playing";
import { useAttention } from "./attention";
import { ClaimSeat } from "./ClaimSeat";
import { redeemCarriedSeats, useLaterTokens } from "./carry";

interface TablePageProps {
  tableKey: string;
  catalogue: Catalogue;
  /** The shipped puzzle that the table is an attempt at. */
  puzzle?: string;
  /** Shown if the table has been closed, in place of the reason. */
  whenClosed?: ComponentChildren;
}

/** How long the map stays, after the last move and its cutscene, before the end screen. */
const lingerMs = 600;

/** Whether to show the end screen: at once for a game that was over already, else when its last move has been seen. */
function useEnded({ table, playback }: Visit): boolean {
  const finished = table.phase === "finished";
  const [ended, setEnded] = useState(finished);
  const shown = finished && !playback.behind.value && !playback.overlay.projector.showing.value;
  useEffect(() => {
    if (!shown) return;
    const timer = setTimeout(() => setEnded(true), table.result?.stopped || reducedMotion.peek() ? 0 : lingerMs);
    return () => clearTimeout(timer);
  }, [shown]);
  return ended;
}

function AtTable({ visit, puzzle }: { visit: Visit; puzzle?: string }) {
  useAttention(visit);
  useRulesInForce(visit.table);
  const ended = useEnded(visit);
  const { phase, result, scenario } = visit.table;
  if (scenario?.task) return later("Solving", { visit, task: scenario.task, puzzle });
  if (phase === "lobby") return <Lobby visit={visit} />;
  return ended && result ? <EndScreen visit={visit} result={result} /> : <Playing visit={visit} />;
}

function Connected({ tableKey, catalogue, puzzle, whenClosed }: TablePageProps) {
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
      whenClosed ?? (
        <MessageScreen title="This game cannot be opened">
          <p class="muted">{connection.closeReason.value}</p>
        </MessageScreen>
      )
    );
  }
  const [table, you] = [connection.table.value, connection.you.value];
  if (!table || !you) return <MessageScreen />;
  return (
    <Loaded
      key={`${table.map.id} ${table.mapVersion}`}
      load={() => loadMap(table.map, catalogue, () => backend.tableMap(tableKey))}
    >
      {(map) => (
        <GeographyContext.Provider value={map.geography}>
          <AtTable visit={{ catalogue, map, connection, playback, table, you }} puzzle={puzzle} />
          <ClaimSeat {...{ catalogue, tableKey }} />
        </GeographyContext.Provider>
      )}
    </Loaded>
  );
}

/** A table's page, from its lobby to its end screen. */
export function TablePage(props: TablePageProps) {
  return (
    <Loaded key={useLaterTokens()} load={() => redeemCarriedSeats(props.tableKey)}>
      {() => <Connected {...props} />}
    </Loaded>
  );
}
