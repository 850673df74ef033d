import { useState } from "preact/hooks";
import { backend } from "../../backend";
import { Button } from "../../ui/Button";
import { Loaded } from "../../ui/Loaded";
import { MessageScreen } from "../../ui/MessageScreen";
import type { Catalogue } from "../../wire.gen";
import { TablePage } from "../table/TablePage";

/** A shipped puzzle, at its own address. Its table is in memory only, so it can be opened again if that has been closed. */
export default function PuzzlePage({ catalogue, id }: { catalogue: Catalogue; id: string }) {
  const [openings, setOpenings] = useState(0);
  const whenClosed = (
    <MessageScreen title="This attempt has been closed">
      <p class="muted">A puzzle is not kept half played. What you have solved is safe.</p>{" "}
      <Button kind="primary" onClick={() => setOpenings(openings + 1)}>
        Start the puzzle again
      </Button>
    </MessageScreen>
  );
  return (
    <Loaded key={`${id} ${openings}`} load={() => backend.openPuzzle(id)}>
      {({ key }) => <TablePage tableKey={key} puzzle={id} {...{ catalogue, whenClosed }} />}
    </Loaded>
  );
}
