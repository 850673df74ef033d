import { useEffect, useState } from "preact/hooks";
import { refusalOf } from "../../backend";
import type { Visit } from "../../table/visit";
import type { ApiError, PactChoices, Seat } from "../../wire.gen";

export type ChoicesBySeat = Partial<Record<Seat, PactChoices>>;

interface Answer {
  /** It is absent until the table first answers. After that the last answer stays until the next comes. */
  choices?: ChoicesBySeat;
  refusal?: ApiError;
}

/** What some of the viewer's seats can propose. It is asked again when the pacts change, or playback reaches a new position. */
export function usePactChoices({ connection, playback }: Visit, seats: Seat[]): Answer {
  const [answer, setAnswer] = useState<Answer>({});
  const position = playback.behind.value ? undefined : playback.scene.value?.position;
  useEffect(() => {
    let isWanted = true;
    const ask = async (seat: Seat) => [seat, (await connection.request({ pactChoices: seat })).pactChoices] as const;
    Promise.all(seats.map(ask)).then(
      (entries) => isWanted && setAnswer({ choices: Object.fromEntries(entries) }),
      (thrown) => isWanted && setAnswer(({ choices }) => ({ choices, refusal: refusalOf(thrown) })),
    );
    return () => {
      isWanted = false;
    };
  }, [seats.join(), position, connection.pacts.value, connection.state.value]);
  return answer;
}
