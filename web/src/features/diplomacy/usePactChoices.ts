import { useEffect, useState } from "preact/hooks";
import { refusalOf } from "../../backend";
import type { Visit } from "../../table/visit";
import type { ApiError, PactChoices, Seat } from "../../wire.gen";

interface Answer {
  /** It is absent until the table first answers. After that the last answer stays until the next comes. */
  choices?: PactChoices;
  refusal?: ApiError;
}

/** What a seat can propose. It is asked again when the pacts change, or playback reaches a new position. */
export function usePactChoices({ connection, playback }: Visit, seat?: Seat): Answer {
  const [answer, setAnswer] = useState<Answer>({});
  const position = playback.behind.value ? undefined : playback.scene.value?.position;
  useEffect(() => {
    if (!seat) return;
    let isWanted = true;
    connection.request({ pactChoices: seat }).then(
      ({ pactChoices = {} }) => isWanted && setAnswer({ choices: pactChoices }),
      (thrown) => isWanted && setAnswer(({ choices }) => ({ choices, refusal: refusalOf(thrown) })),
    );
    return () => {
      isWanted = false;
    };
  }, [seat, position, connection.pacts.value, connection.state.value]);
  return seat ? answer : {};
}
