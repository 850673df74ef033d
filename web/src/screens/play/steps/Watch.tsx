import { useGeography } from "../../../map/geography";
import type { Scene } from "../../../playback/playback";
import { Button } from "../../../ui/Button";
import { SeatBadge } from "../../../ui/SeatBadge";
import { isolateNames } from "../../../ui/seats";
import type { Step } from "../../../wire.gen";
import { SpeedControl } from "../panels/Settings";
import { useSession } from "../session";
import { Actions, Bar, Prompt } from "./Bar";
import { useMap } from "./hooks";
import { salvoMarks } from "./places";

const doings: Record<Step, string> = {
  claim: "is claiming a territory",
  offer: "may offer a swap",
  answer: "is weighing a swap",
  deploy: "is placing an army",
  capital: "is naming a capital",
  build: "is building",
  combat: "is in combat",
  occupy: "is in combat",
  intercept: "is choosing interceptors",
  doomsday: "is firing a doomsday",
  over: "",
};

/** Somebody else's move, or the end of the game. */
export function Watch({ scene: { view } }: { scene: Scene }) {
  const { placeName } = useGeography();
  const { playback, connection, nameOf, seats } = useSession();
  const { waiting, step, salvo, round } = view.status;
  const { focus, interim, roll } = playback.overlay;
  useMap({
    marks: { afar: true, ...(salvo && !interim.value ? salvoMarks(salvo) : { focus: round > 0 ? focus.value : [] }) },
  });

  const behind = playback.behind.value;
  const result = connection.table.value?.result;
  if (!waiting || (result && !behind)) {
    return (
      <Bar name="over">
        <Prompt title="The game is over">{result && isolateNames(result.text, connection.table.value?.seats)}</Prompt>
      </Bar>
    );
  }
  const hasSat = seats.length > 0 || Boolean(connection.you.value?.resigned);
  const isOut = hasSat && view.players.every(({ seat, out }) => out || !seats.includes(seat));
  const { from, to } = (interim.value && step === "combat" && roll.value) || {};
  const news = from && to ? `${placeName(from)} against ${placeName(to)}` : playback.log.value.at(-1)?.text;
  return (
    <Bar name="watch">
      <div class="bar-prompt">
        <SeatBadge seat={waiting} size={30} />
        <div>
          <h2>{salvo && interim.value ? "The salvo comes down" : `${nameOf(waiting)} ${doings[step]}`}</h2>
          <p>{isOut ? "You are out, and can watch to the end." : news}</p>
        </div>
      </div>
      {behind && (
        <Actions>
          <SpeedControl />
          <Button kind="primary" icon="skip" onClick={() => playback.skip()}>
            {isOut && result ? "Skip to the result" : "Skip"}
          </Button>
        </Actions>
      )}
    </Bar>
  );
}
