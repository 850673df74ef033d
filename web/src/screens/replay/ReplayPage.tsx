import { useState } from "preact/hooks";
import { backend } from "../../backend";
import { Link } from "../../router";
import { DownloadLink } from "../../table/DownloadLink";
import { tablePath } from "../../table/start";
import { Icon } from "../../ui/Icon";
import { Loaded } from "../../ui/Loaded";
import { MessageScreen } from "../../ui/MessageScreen";
import { ruleSetName } from "../../ui/rules";
import type { Catalogue, Replay } from "../../wire.gen";
import { OpenFile, openedFile, reopenFile } from "./OpenFile";
import { ReplayScreen } from "./ReplayScreen";
import { takeWatcher } from "./watcher";

const isSpectators = ({ rules, result, side }: Replay) => rules.options.fog === "on" && !result && !side;

/** The replay of a table's game, finished or so far. */
export function TableReplay({ tableKey, catalogue }: { tableKey: string; catalogue: Catalogue }) {
  const [watcher] = useState(() => takeWatcher(tableKey));
  return (
    <Loaded load={() => backend.replay(tableKey, watcher)}>
      {(replay) => (
        <ReplayScreen
          catalogue={catalogue}
          replay={replay}
          loadSide={replay.result && ((side) => backend.replay(tableKey, side))}
          tableKey={tableKey}
          caption={`Replay · ${isSpectators(replay) ? "As a spectator sees it" : ruleSetName(catalogue, replay.rules)}`}
        >
          {replay.record && (
            <DownloadLink class="icon-button" tableKey={tableKey} title="Download" aria-label="Download">
              <Icon name="download" />
            </DownloadLink>
          )}
          <Link class="button button-small" href={tablePath(tableKey)}>
            {replay.result ? "Result" : "Back to the game"}
          </Link>
        </ReplayScreen>
      )}
    </Loaded>
  );
}

/** The replay of the file that was opened. Without one, it asks for one. */
export function FileReplay({ catalogue }: { catalogue: Catalogue }) {
  return <Loaded load={reopenFile}>{() => <OpenedFile catalogue={catalogue} />}</Loaded>;
}

function OpenedFile({ catalogue }: { catalogue: Catalogue }) {
  const file = openedFile.value;
  if (!file) {
    return (
      <MessageScreen title="Watch a saved game">
        <OpenFile class="button button-primary" limits={catalogue.limits} />
      </MessageScreen>
    );
  }
  return (
    <ReplayScreen
      catalogue={catalogue}
      replay={file.replay}
      loadSide={(side) => backend.replayFile(file.contents, side)}
      caption={file.name}
    >
      <Link class="button button-small" href="/review">
        Review
      </Link>
      <Link class="button button-small" href="/">
        Home
      </Link>
    </ReplayScreen>
  );
}
