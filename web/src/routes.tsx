import type { ComponentChildren } from "preact";
import { GamePage } from "./game/GamePage";
import { ByRef } from "./games/ByRef";
import { GamesPage } from "./games/GamesPage";
import { Home } from "./home/Home";
import { Passphrase } from "./hosting/Passphrase";
import { api } from "./net/api";
import { InStep } from "./player/profile";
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
          <InStep />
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
  [/^(\/games|\/record)\/?$/, (part) => page((catalogue) => <GamesPage {...{ catalogue, part }} />)],
  [/^\/g\/(\w+)$/, (ref) => page(() => <ByRef key={ref} gameRef={ref} />)],
  [/^\/replay$/, () => page((catalogue) => <FileReplay catalogue={catalogue} />)],
  [/^/, () => <Interlude title="There is no such page" />],
];
