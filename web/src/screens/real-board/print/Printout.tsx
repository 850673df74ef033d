import type { ComponentChildren } from "preact";
import { Link } from "../../../router";
import { Button } from "../../../ui/Button";
import { Icon } from "../../../ui/Icon";
import { ruleSetName } from "../../../ui/rules";
import type { Catalogue } from "../../../wire.gen";
import { Emblem } from "../../home/Emblem";
import { CraterMarkers, WeaponMarkers } from "./Markers";
import { PaperMap } from "./PaperMap";
import { type Paragraph, type VariantId, variants } from "./rules";

const paragraph = ([title, ids, text]: Paragraph) => (
  <section key={title}>
    <h2>
      {title} <small>{ids}</small>
    </h2>
    <p>{text}</p>
  </section>
);

interface PaperProps {
  set: VariantId;
  name: string;
  lead: string;
  children: ComponentChildren;
}

function Paper({ set, name, lead, children }: PaperProps) {
  return (
    <article class={`paper paper-${set}`}>
      <header>
        <Emblem set={set} size={48} />
        <h1 class="wordmark">{name}</h1>
        <p>{lead}</p>
      </header>
      {children}
    </article>
  );
}

/** A variant's two pages: its rules with a map, and its markers. */
export function Printout({ catalogue, set }: { catalogue: Catalogue; set: VariantId }) {
  const { designer, lead, paragraphs, optional } = variants[set];
  const name = ruleSetName(catalogue, { set, options: {} });
  const { board } = catalogue;
  return (
    <main class="printout">
      <div class="printout-tools">
        <Link class="button button-small" href="/board">
          <Icon name="back" size={16} /> Back
        </Link>
        <p class="muted">Two pages, for A4 or Letter.</p>
        <Button kind="primary" onClick={() => print()}>
          Print
        </Button>
      </div>
      <Paper {...{ set, name }} lead={`${lead} All else is classic Risk.`}>
        <div class="paper-rules">{paragraphs.map(paragraph)}</div>
        {optional && (
          <div class="paper-optional">
            <b>If all agree</b>
            {optional.map(paragraph)}
          </div>
        )}
        <PaperMap board={board} forCraters={set === "fallout"} />
        <footer>
          {name} was designed by {designer}. The words are those of Nuclear Risk, an unofficial fan work. † marks our
          ruling where he is silent or unclear.
        </footer>
      </Paper>
      <Paper {...{ set, name }} lead="Markers. Paste the page on card, and cut along the lines.">
        {set === "fallout" ? <CraterMarkers board={board} /> : <WeaponMarkers catalogue={catalogue} />}
      </Paper>
    </main>
  );
}
