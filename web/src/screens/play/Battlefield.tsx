import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { GameMap } from "../../map/GameMap";
import { useGeography } from "../../map/geography";
import { positionOf } from "../../map/position";
import type { Scene } from "../../playback/playback";
import { GoalNotices } from "./goals/GoalNotices";
import { DiceTray } from "./panels/DiceTray";
import { HintNotice, hintMarks } from "./panels/Hint";
import { LeadRoll } from "./panels/LeadRoll";
import { Notices } from "./panels/Notices";
import { Summary } from "./panels/Summary";
import { TurnBanner } from "./panels/TurnBanner";
import { useSession } from "./session";

interface BattlefieldProps {
  scene: Scene;
  beacons?: string[];
  notices?: ComponentChildren;
}

/** The map as the current step marks it, and the band of notices under it. */
export function Battlefield({ scene, beacons, notices }: BattlefieldProps) {
  const geography = useGeography();
  const session = useSession();
  const { playback, rules, board, nameOf } = session;
  const { view, legal } = scene;
  const { effects, interim, roll } = playback.overlay;
  const you = session.seats.find(session.isYou) ?? session.device.holder.value;
  const position = useMemo(
    () => positionOf({ ...view, territories: { ...view.territories, ...interim.value } }, rules, board, you),
    [view, interim.value, rules, board, you],
  );
  const hint = legal && session.hint.value?.position === scene.position ? session.hint.value : undefined;
  const stepMarks = session.map.value.marks;
  // While a move is animated, hide the marks with which it was planned.
  const marks =
    legal && interim.value ? { focus: stepMarks?.focus } : ((hint && hintMarks(hint, geography)) ?? stepMarks);

  function onPick(place: string, alternate: boolean) {
    session.clearNotices();
    session.map.peek().onPick?.(place, alternate);
  }

  return (
    <>
      <div class="field-map">
        <GameMap
          position={position}
          marks={{ ...marks, beacons }}
          effects={effects.value}
          overview={playback.overlay.overview.value}
          pointing={{ onPick, nameOf }}
        />
      </div>
      <div class="field-notices" aria-live="polite">
        {roll.value && <DiceTray roll={roll.value} />}
        <Notices />
        <GoalNotices view={view} />
        <TurnBanner key={session.turnKey.value} scene={scene} />
        <LeadRoll scene={scene} />
        {hint && legal ? <HintNotice turn={{ ...scene, legal }} hint={hint} /> : <Summary />}
        {notices}
      </div>
    </>
  );
}
