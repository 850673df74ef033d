import { useGeography } from "../../../map/geography";
import type { Scene } from "../../../playback/playback";
import { Button } from "../../../ui/Button";
import { count } from "../../../ui/words";
import { useSession } from "../session";
import { Actions, Bar, Prompt } from "../steps/Bar";
import { useMap } from "../steps/hooks";
import { salvoMarks, withRole } from "../steps/places";
import { type Strike, strikesOf } from "./strikes";

/** The player's own strike, while salvos of it are still to fly. */
export function UnderWay({ scene: { view }, strike: { seat, waiting } }: { scene: Scene; strike: Strike }) {
  const { placeName } = useGeography();
  const { connection, playback, nameOf } = useSession();
  const { salvo, step, waiting: awaited } = view.status;
  const { interim, focus } = playback.overlay;
  const inTheAir = salvo && !interim.value ? salvoMarks(salvo) : undefined;
  const aimed = withRole(
    "aimed",
    waiting.map(({ target }) => target),
  );
  useMap({ marks: { afar: true, focus: focus.value, ...inTheAir, roles: { ...aimed, ...inTheAir?.roles } } });
  const title =
    salvo && !playback.behind.value
      ? `${nameOf(awaited)} is choosing interceptors for ${placeName(salvo.target)}`
      : step === "doomsday" && awaited !== seat
        ? `${nameOf(awaited)} is firing a doomsday`
        : "Your strike is under way";
  return (
    <Bar name="strike-under-way">
      <Prompt sign="missile" title={title}>
        {count(waiting.length, "salvo is", "salvos are")} still to fly.
      </Prompt>
      <Actions>
        <Button onClick={() => strikesOf(connection).callOff(seat)}>Call off the rest</Button>
      </Actions>
    </Bar>
  );
}
