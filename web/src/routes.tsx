import type { ComponentChildren } from "preact";
import { GamePage } from "./game/GamePage";
import { Home } from "./home/Home";
import { Passphrase } from "./hosting/Passphrase";
import { api } from "./net/api";
import { FileReplay, TableReplay } from "./replay/ReplayPage";
import type { Route } from "./router";
import { RuleBook } from "./rulebook/RuleBook";
import { CookieWarning } from "./ui/CookieWarning";
import { Interlude } from "./ui/Interlude";
import { Loaded } from "./ui/Loaded";
import type { Catalogue } from "./wire.gen";

/** Every screen waits for the catalogue, which also gives a new device its cookie, and can open the rule book. */
const page = (screen: (catalogue: Catalogue) => ComponentChildren) => (
  <>
    <Loaded load={api.catalogue}>
      {(catalogue) => (
        <>
          {screen(catalogue)}
          <RuleBook options={catalogue.options} />
        </>
      )}
    </Loaded>
    <CookieWarning />
    <Passphrase />
  </>
);

export const routes: Route[] = [
  [/^\/$/, () => page((catalogue) => <Home catalogue={catalogue} />)],
  [/^\/t\/([^/]+)\/?$/, (key) => page((catalogue) => <GamePage key={key} tableKey={key} catalogue={catalogue} />)],
  [
    /^\/t\/([^/]+)\/replay$/,
    (key) => page((catalogue) => <TableReplay key={key} tableKey={key} catalogue={catalogue} />),
  ],
  [/^\/replay$/, () => page((catalogue) => <FileReplay catalogue={catalogue} />)],
  [/^/, () => <Interlude title="There is no such page" />],
];
