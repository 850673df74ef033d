import { useEffect, useState } from "preact/hooks";
import { hrefOf } from "../../router";
import { Button } from "../../ui/Button";
import { CopyField } from "../../ui/CopyField";
import { Dialog } from "../../ui/Dialog";
import type { Catalogue, MapInfo, PlayablePosition } from "../../wire.gen";
import { saveFile } from "../replay/saveFile";
import { fragmentOf } from "./link";

interface ShareProps {
  catalogue: Catalogue;
  scenario: PlayablePosition;
  map: MapInfo;
  onClose: () => void;
}

function fileNameOf(title = ""): string {
  const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["position"];
  return `${words.join("-")}.nrisk`;
}

function ShareLink({ catalogue, record }: { catalogue: Catalogue; record: string }) {
  const [fragment, setFragment] = useState<string>();
  useEffect(() => void fragmentOf(record).then(setFragment), [record]);
  if (!fragment) return null;
  // The address of a file on this disk is of no use to anybody else, and would tell them its folders.
  const isOnDisk = location.protocol === "file:";
  const home = isOnDisk ? "" : new URL(hrefOf("/"), catalogue.shareOrigin ?? location.href).href;
  return (
    <>
      <CopyField label="Link to this position" value={`${home}#${fragment}`} />
      <p class="muted">
        {isOnDisk
          ? "This copy of the game has no address, so here is a link without one. Whoever gets it can"
          : "The whole position is in the link. Whoever cannot reach this address can"}{" "}
        paste it into any Nuclear Risk, under Make a position, Open a link or file.
      </p>
    </>
  );
}

/** A position as a link, if every server has its map, and as a file. */
export function SharePosition({ catalogue, scenario: { record, title }, map, onClose }: ShareProps) {
  return (
    <Dialog
      title="Share this position"
      onClose={onClose}
      actions={
        <Button
          kind={map.builtIn ? "outline" : "primary"}
          icon="download"
          onClick={() => saveFile(fileNameOf(title), record)}
        >
          Save as a file
        </Button>
      }
    >
      <div class="editor-form">
        {map.builtIn ? (
          <ShareLink {...{ catalogue, record }} />
        ) : (
          <p>
            This map is not built in, so the position is a file, which holds the map too. It opens when it is dropped on
            the home page. Whoever has not added the map sees it as a diagram.
          </p>
        )}
      </div>
    </Dialog>
  );
}
