import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Cutscenes } from "../../cutscenes/Cutscenes";
import { useGeography } from "../../map/geography";
import type { Scene } from "../../playback/playback";
import { muted, playSound } from "../../playback/sound";
import type { Visit } from "../../table/visit";
import { Button, IconButton } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { Dialog } from "../../ui/Dialog";
import { compact } from "../../ui/media";
import { count } from "../../ui/words";
import type { View } from "../../wire.gen";
import { Battlefield } from "./Battlefield";
import { useFreeCorner } from "./corner";
import { Goal } from "./goals/Goal";
import { useInput } from "./keyboard";
import { Hand, HandDialog, useHand } from "./panels/Hand";
import { HintButton } from "./panels/Hint";
import { LogDialog, LogTail } from "./panels/Log";
import { PendingWarnings } from "./panels/Notices";
import { PlayerStrip, Players } from "./panels/Players";
import { Settings, toggleSound } from "./panels/Settings";
import { Facts, Phases, TopBar } from "./panels/TopBar";
import { Session, SessionContext, useSession } from "./session";
import { CurrentStep } from "./steps/CurrentStep";

interface Slots {
  /** More buttons for the top bar. A phone has room for three. */
  tools?: ComponentChildren;
  /** A small button beside Hint. */
  help?: ComponentChildren;
  /** Places that a coach points at. */
  beacons?: string[];
  /** A lesson's coach, or a briefing. It takes the grid's `guide` area. */
  guide?: ComponentChildren;
  /** Replaces the current step in the action bar. */
  action?: ComponentChildren;
  /** Shown with the screen's own notices, under the map. */
  notices?: ComponentChildren;
  /** A panel beside the map, in the grid's `panel` area, or a card over it. */
  children?: ComponentChildren;
}

type Sheet = "cards" | "players" | "log" | "settings";

function Tabs({
  scene,
  onOpen,
  children,
}: {
  scene: Scene;
  onOpen: (sheet: Sheet) => void;
  children: ComponentChildren;
}) {
  const hand = useHand(scene);
  const { nextSet } = scene.view.status;
  return (
    <nav class="play-tabs" aria-label="Panels">
      <Button small icon="cards" onClick={() => onOpen("cards")}>
        {hand ? count(hand.length, "card") : "Cards"}
        {nextSet && <span class="muted">· set {nextSet}</span>}
      </Button>
      <Button small icon="person" onClick={() => onOpen("players")}>
        Players
      </Button>
      <Button small icon="log" onClick={() => onOpen("log")}>
        Log
      </Button>
      {children}
    </nav>
  );
}

function SessionPlayers(props: { view: View; spelledOut?: boolean }) {
  const { rules, connection, seats, isYou, isPuzzle } = useSession();
  const sitters = (connection.table.value?.seats ?? []).filter(({ kind }) => !isPuzzle || kind === "person");
  return (
    <>
      {!props.spelledOut && <Goal view={props.view} />}
      <Players {...props} rules={rules} seats={sitters} you={seats.find(isYou)} live />
    </>
  );
}

function OpenSheet({ sheet, scene, onClose }: { sheet: Sheet; scene: Scene; onClose: () => void }) {
  switch (sheet) {
    case "cards":
      return <HandDialog scene={scene} onClose={onClose} />;
    case "log":
      return <LogDialog onClose={onClose} />;
    case "settings":
      return <Settings onClose={onClose} />;
    case "players":
      return (
        <Dialog title="Players" onClose={onClose}>
          <SessionPlayers view={scene.view} spelledOut />
          <Facts view={scene.view} />
        </Dialog>
      );
  }
}

/** A new turn starts with nothing pointed at, and with a chime if it is the viewer's. */
function useTurnChange(session: Session, { view }: Scene) {
  useLayoutEffect(() => {
    session.aim.value = { mode: "attack" };
    // On a shared device it calls the mover to take it.
    const isCall = !session.device.isShared.value || (!session.device.holder.value && view.status.step === "build");
    if (isCall && session.seats.some((seat) => seat === view.status.mover)) playSound("turn");
  }, [session.turnKey.value]);
}

function Layout({ scene, tools, help, beacons, notices, guide, action, children }: Slots & { scene: Scene }) {
  const session = useSession();
  const [sheet, setSheet] = useState<Sheet>();
  useInput(session);
  useTurnChange(session, scene);
  const { view, legal } = scene;
  const corner = useFreeCorner(useGeography(), session.rules.options.submarines === "on");
  const small = compact.value;
  const isYours = legal ?? (session.device.wanted.value && !session.playback.behind.value);
  // Once cards and missions are dealt, a hint is drawn from them.
  const hint = <HintButton available={Boolean(legal && (view.status.round === 0 || session.device.holder.value))} />;
  return (
    <div class={classes("play", small ? "play-compact" : "play-wide")} data-position={scene.position}>
      <TopBar view={view}>
        <Phases scene={scene} />
        {!small && <Facts view={view} />}
        <div class="top-tools">
          {!small && help}
          {!small && hint}
          {!small && (
            <IconButton
              icon={muted.value ? "muted" : "sound"}
              label={muted.value ? "Unmute" : "Mute"}
              onClick={toggleSound}
            />
          )}
          <IconButton icon="sliders" label="Settings" onClick={() => setSheet("settings")} />
          {tools}
        </div>
      </TopBar>
      <main class="play-main">
        {small && <PlayerStrip view={view} />}
        <div ref={corner.field} class={classes("field", !corner.isFree && "field-crowded")}>
          {guide}
          <Battlefield scene={scene} beacons={beacons} notices={notices} />
          <div ref={corner.panel} class="play-players field-corner panel">
            <SessionPlayers view={view} />
          </div>
          <Cutscenes
            playback={session.playback}
            seats={session.connection.table.value?.seats ?? []}
            isYou={session.isYou}
          />
          {children}
        </div>
        <section class={classes("play-action", isYours && "play-action-yours")} aria-label="Your move">
          {action ?? <CurrentStep scene={scene} />}
        </section>
        {small ? (
          <Tabs scene={scene} onOpen={setSheet}>
            {help}
            {hint}
          </Tabs>
        ) : (
          <>
            <Hand scene={scene} onOpen={() => setSheet("cards")} />
            <LogTail onOpen={() => setSheet("log")} />
          </>
        )}
      </main>
      {sheet && <OpenSheet sheet={sheet} scene={scene} onClose={() => setSheet(undefined)} />}
      <PendingWarnings />
    </div>
  );
}

/** A game being played or watched. */
export function PlayScreen({ visit, ...slots }: Slots & { visit: Visit }) {
  const { connection, playback, map } = visit;
  const session = useMemo(() => new Session(visit), [connection, playback, map]);
  const scene = playback.scene.value;
  return (
    <SessionContext.Provider value={session}>{scene && <Layout scene={scene} {...slots} />}</SessionContext.Provider>
  );
}
