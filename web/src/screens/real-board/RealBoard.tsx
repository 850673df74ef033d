import { useState } from "preact/hooks";
import { openRule } from "../../features/rulebook/open";
import { Link } from "../../router";
import { IconButton } from "../../ui/Button";
import { Masthead } from "../../ui/Masthead";
import { ruleSetName } from "../../ui/rules";
import type { Catalogue } from "../../wire.gen";
import { Emblem } from "../home/Emblem";
import { Companion } from "./Companion";
import { NewNotebook } from "./NewNotebook";
import { notebook } from "./notebook";
import { Printout } from "./print/Printout";
import { variants } from "./print/rules";

function BesideTheBoard({ catalogue }: { catalogue: Catalogue }) {
  const [isStarting, setStarting] = useState(false);
  const kept = notebook.value;
  return (
    <main class="real-board">
      {kept && !isStarting ? (
        <Companion catalogue={catalogue} kept={kept} onNewGame={() => setStarting(true)} />
      ) : (
        <NewNotebook catalogue={catalogue} onDone={() => setStarting(false)} />
      )}
      <nav class="real-board-prints panel" aria-labelledby="to-print">
        <h2 id="to-print">To print</h2>
        <p class="muted">The rules on one page, and markers to cut out.</p>
        {Object.keys(variants).map((set) => (
          <Link key={set} class="button button-small" href={`/board/${set}`}>
            <Emblem set={set} size={22} />
            {ruleSetName(catalogue, { set, options: {} })}
          </Link>
        ))}
      </nav>
    </main>
  );
}

/** The page for a phone beside a real board or, given a variant, its pages to print. */
export function RealBoard({ catalogue, variant }: { catalogue: Catalogue; variant?: string }) {
  return (
    <>
      <Masthead caption="On a real board">
        <IconButton icon="help" label="Rule book" onClick={() => openRule()} />
      </Masthead>
      {variant === "fallout" || variant === "thermonuclear" ? (
        <Printout catalogue={catalogue} set={variant} />
      ) : (
        <BesideTheBoard catalogue={catalogue} />
      )}
    </>
  );
}
