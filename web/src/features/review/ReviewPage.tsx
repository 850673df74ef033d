import { Link } from "../../router";
import { OpenFile, openedFile, reopenFile } from "../../screens/replay/OpenFile";
import { Loaded } from "../../ui/Loaded";
import { Masthead } from "../../ui/Masthead";
import { MessageScreen } from "../../ui/MessageScreen";
import type { Catalogue, Replay, Seat } from "../../wire.gen";
import { loadMap } from "../map-library/load";
import Review from "./Review";

/** The review of the file that was opened. Without one, it asks for one. */
export default function ReviewPage({ catalogue }: { catalogue: Catalogue }) {
  return <Loaded load={reopenFile}>{() => <OpenedFile catalogue={catalogue} />}</Loaded>;
}

/** Whom a file's reader most likely cares about: in a position its mover, and in a game the people. */
function likelySeats({ frames, turns, seats }: Replay): Seat[] {
  const people = seats.filter(({ kind }) => kind === "person");
  return (frames.length === 0 ? turns : people).map(({ seat }) => seat);
}

function OpenedFile({ catalogue }: { catalogue: Catalogue }) {
  const file = openedFile.value;
  if (!file?.replay.record) {
    return (
      <MessageScreen title="Review a saved game">
        <p>Open it, and press Review in its replay.</p>
        <OpenFile class="button button-primary" limits={catalogue.limits} />
      </MessageScreen>
    );
  }
  const { name, replay } = file;
  const game = { catalogue, rules: replay.rules, seats: replay.seats, source: { record: file.replay.record } };
  return (
    <Loaded load={() => loadMap(replay.map, catalogue, () => replay.ownMap)}>
      {(map) => (
        <>
          <Masthead caption={name}>
            <Link class="button button-small" href="/replay">
              Replay
            </Link>
            <Link class="button button-small" href="/">
              Home
            </Link>
          </Masthead>
          <main class="review-page">
            <Review game={{ ...game, map }} own={likelySeats(replay)} />
          </main>
        </>
      )}
    </Loaded>
  );
}
