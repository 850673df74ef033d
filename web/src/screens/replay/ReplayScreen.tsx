import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { type LoadedMap, loadMap } from "../../features/map-library/load";
import { useRulesInForce } from "../../features/rulebook/inForce";
import { GeographyContext } from "../../map/geography";
import { muted } from "../../playback/sound";
import { Problem, useAttempt } from "../../ui/attempt";
import { Button, IconButton } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { Dialog } from "../../ui/Dialog";
import { Loaded } from "../../ui/Loaded";
import { Masthead } from "../../ui/Masthead";
import type { Catalogue, Replay, Seat } from "../../wire.gen";
import { editTurn } from "../editor/opened";
import { TurningPoints } from "../end/TurningPoints";
import { useFreeCorner } from "../play/corner";
import { toggleSound } from "../play/panels/Settings";
import { Controls } from "./Controls";
import { PlayOn } from "./PlayOn";
import { Events, Forces, Heading, Picture, Timeline } from "./parts";
import { keepPlace, usePlaceInAddress } from "./place";
import { ReplayPlayback } from "./playback";
import { SeenBy } from "./SeenBy";

interface ReplayScreenProps {
  catalogue: Catalogue;
  replay: Replay;
  /** Fetches the same game as one side saw it, if that may be shown. */
  loadSide?: (side: Seat) => Promise<Replay>;
  caption: string;
  tableKey?: string;
  /** Nobody has seen the game yet, so it starts by itself, and its graph does not give away the end. */
  isNew?: boolean;
  /** More buttons for the top bar. */
  children?: ComponentChildren;
}

/** A game move by move. */
export function ReplayScreen(props: ReplayScreenProps) {
  const { catalogue, replay } = props;
  return (
    <Loaded key={replay} load={() => loadMap(replay.map, catalogue, () => replay.ownMap)}>
      {(map) => <Screen {...props} map={map} />}
    </Loaded>
  );
}

function Screen({
  catalogue,
  map,
  replay: whole,
  loadSide,
  caption,
  tableKey,
  isNew = false,
  children,
}: ReplayScreenProps & { map: LoadedMap }) {
  const [replay, setReplay] = useState(whole);
  const playback = useMemo(() => new ReplayPlayback(replay), [replay]);
  const { run, busy, refusal, dismiss } = useAttempt();
  useRulesInForce(replay);
  const [dialog, setDialog] = useState<"play-on" | "turning-points" | "warning" | undefined>(
    replay.warning ? "warning" : undefined,
  );
  usePlaceInAddress(playback, isNew);
  const corner = useFreeCorner(map.geography, replay.rules.options.submarines === "on");

  const { stats, record, seats } = replay;
  const { turn } = playback;
  const open = (which: typeof dialog) => () => {
    playback.pause();
    setDialog(which);
  };
  async function showSide(side?: Seat) {
    const next = side && loadSide ? await loadSide(side) : whole;
    keepPlace(playback.position.peek());
    setReplay(next);
  }
  const close = () => setDialog(undefined);
  return (
    <div class="replay">
      <Masthead caption={caption}>
        {loadSide && replay.rules.options.fog === "on" && (
          <SeenBy replay={replay} onChange={(side) => run(() => showSide(side))} />
        )}
        <IconButton
          icon={muted.value ? "muted" : "sound"}
          label={muted.value ? "Unmute" : "Mute"}
          onClick={toggleSound}
        />
        {children}
      </Masthead>
      <main>
        <div ref={corner.field} class={classes("field", !corner.isFree && "field-crowded")}>
          <GeographyContext.Provider value={map.geography}>
            <Picture playback={playback} board={map.board} />
          </GeographyContext.Provider>
          <div ref={corner.panel} class="replay-forces field-corner panel">
            <Forces playback={playback} />
          </div>
        </div>
        <div class="replay-controls">
          <Heading playback={playback} />
          <Controls playback={playback} />
          <div class="replay-extras">
            {stats.turningPoints && (
              <Button small onClick={open("turning-points")}>
                Turning points
              </Button>
            )}
            {record && turn && (
              <Button small onClick={open("play-on")}>
                Play on from this turn
              </Button>
            )}
            {record && turn && (
              <Button small disabled={busy} onClick={() => run(() => editTurn(record, turn.position, tableKey))}>
                Edit and share
              </Button>
            )}
          </div>
        </div>
        <Timeline playback={playback} hidesFuture={isNew} />
        <Events playback={playback} />
      </main>
      {dialog === "play-on" && record && turn && (
        <PlayOn
          {...{ catalogue, record, tableKey, turn, seats }}
          view={playback.viewAt(turn.position)}
          onClose={close}
        />
      )}
      {refusal && (
        <Dialog title="That cannot be shown" onClose={dismiss}>
          <Problem refusal={refusal} />
        </Dialog>
      )}
      {dialog === "warning" && (
        <Dialog
          title="This file is not whole"
          onClose={close}
          actions={<Button onClick={close}>Watch what there is</Button>}
        >
          <p>{replay.warning}</p>
        </Dialog>
      )}
      {dialog === "turning-points" && (
        <Dialog title="Turning points" onClose={close}>
          <TurningPoints
            seats={seats}
            points={stats.turningPoints ?? []}
            onPick={(position) => {
              playback.seek(position);
              close();
            }}
          />
        </Dialog>
      )}
    </div>
  );
}
