import { useEffect, useState } from "preact/hooks";
import { backend, Refusal } from "../../backend";
import { arrivals, Link } from "../../router";
import { gameInAddress } from "../../screens/replay/place";
import { ReplayScreen } from "../../screens/replay/ReplayScreen";
import { saveFile } from "../../screens/replay/saveFile";
import { Problem, useAttempt } from "../../ui/attempt";
import { Button, IconButton } from "../../ui/Button";
import { MessageScreen } from "../../ui/MessageScreen";
import { houseRules, ruleSetName } from "../../ui/rules";
import type { Catalogue, Replay, TrialQuery } from "../../wire.gen";
import { LinkError, readQuery } from "../setup/link";
import { runTrial, trialOf } from "./trial";
import { watchQuery } from "./watch";

/** The game that an address names. Throws a Refusal. */
async function gameIn(address: string, catalogue: Catalogue): Promise<TrialQuery> {
  try {
    const { setup, mapId } = readQuery(address, catalogue);
    const map = mapId ? (await backend.map(mapId)).info : undefined;
    const seed = new URLSearchParams(address).get("seed") || "1";
    return { ...trialOf({ ...setup, map, own: "red", hints: false }, seed, catalogue), watch: true };
  } catch (thrown) {
    if (!(thrown instanceof LinkError)) throw thrown;
    throw new Refusal({ code: "invalid", message: `This link cannot be read: ${thrown.message}.` });
  }
}

function WatchedGame({ catalogue }: { catalogue: Catalogue }) {
  const [address] = useState(gameInAddress);
  const [round, setRound] = useState<number>();
  const [game, setGame] = useState<{ file: Blob; replay: Replay }>();
  const { run, refusal } = useAttempt();
  useEffect(() => {
    const stop = new AbortController();
    void run(async () => {
      const { record } = await runTrial(await gameIn(address, catalogue), stop.signal, ({ round }) => setRound(round));
      if (stop.signal.aborted || !record) return;
      const file = new Blob([record]);
      setGame({ file, replay: await backend.replayFile(file) });
    });
    return () => stop.abort();
  }, []);

  if (refusal) {
    return (
      <MessageScreen title="This game cannot be played">
        <Problem refusal={refusal} />
      </MessageScreen>
    );
  }
  if (!game) {
    return (
      <MessageScreen title="The bots are playing">
        <progress class="trial-progress" aria-label="The bots are playing" />
        <p class="muted">{round ? `They have reached round ${round}.` : "You will see their game from the start."}</p>
      </MessageScreen>
    );
  }
  const { file, replay } = game;
  const about = [
    replay.result?.abandoned ? "The bots never finish this game" : "Bots alone",
    ruleSetName(catalogue, replay.rules),
    ...houseRules(catalogue, replay.rules),
  ];
  return (
    <ReplayScreen
      {...{ catalogue, replay }}
      isNew
      loadSide={(side) => backend.replayFile(file, side)}
      caption={about.join(" · ")}
    >
      <IconButton icon="download" label="Download" onClick={() => saveFile(`${replay.rules.set}-bots.nrisk`, file)} />
      <Button small onClick={() => watchQuery(address.replace(/&?seed=[^&]*/, ""))}>
        Another game
      </Button>
      <Link class="button button-small trial-home" href="/">
        Home
      </Link>
    </ReplayScreen>
  );
}

/** A game that bots play for the viewer, under the set-up in the address. */
export default function WatchPage({ catalogue }: { catalogue: Catalogue }) {
  return <WatchedGame key={arrivals.value} catalogue={catalogue} />;
}
