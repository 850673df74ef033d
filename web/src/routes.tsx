import { type ComponentChildren, Fragment } from "preact";
import { backend } from "./backend";
import { CookieWarning } from "./features/hosting/CookieWarning";
import { PassphrasePrompt } from "./features/hosting/Passphrase";
import { KeepInSync } from "./features/player/profile";
import { RuleBook } from "./features/rulebook/RuleBook";
import { EngineProgress } from "./features/standalone/EngineProgress";
import { StorageWarning } from "./features/standalone/StorageWarning";
import type { Route } from "./router";
import { Home } from "./screens/home/Home";
import { ByRef } from "./screens/table/ByRef";
import { TablePage } from "./screens/table/TablePage";
import { GamesPage } from "./screens/your-games/GamesPage";
import { Loaded } from "./ui/Loaded";
import { later } from "./ui/later";
import { MessageScreen } from "./ui/MessageScreen";
import type { Catalogue } from "./wire.gen";

/** Every screen waits for the catalogue, which also gives a new device its cookie, and can open the rule book. */
const page = (screen: (catalogue: Catalogue) => ComponentChildren) => (
  <>
    <Loaded load={backend.catalogue}>
      {(catalogue) => (
        <>
          {screen(catalogue)}
          <RuleBook catalogue={catalogue} />
          {backend.devices && <KeepInSync devices={backend.devices} />}
        </>
      )}
    </Loaded>
    {backend.standalone && <EngineProgress standalone={backend.standalone} />}
    {backend.standalone && <StorageWarning standalone={backend.standalone} />}
    <CookieWarning />
    <PassphrasePrompt />
  </>
);

export const routes: Route[] = [
  [/^\/$/, () => page((catalogue) => <Home catalogue={catalogue} />)],
  [/^\/t\/([^/]+)\/?$/, (key) => page((catalogue) => <TablePage key={key} tableKey={key} catalogue={catalogue} />)],
  [
    /^\/t\/([^/]+)\/replay$/,
    (key) => page((catalogue) => <Fragment key={key}>{later("TableReplay", { tableKey: key, catalogue })}</Fragment>),
  ],
  [/^(\/games|\/record)\/?$/, (part) => page((catalogue) => <GamesPage {...{ catalogue, part }} />)],
  [/^\/g\/(\w+)$/, (ref) => page(() => <ByRef key={ref} gameRef={ref} />)],
  [/^\/replay$/, () => page((catalogue) => later("FileReplay", { catalogue }))],
  [
    /^\/board(?:\/(fallout|thermonuclear))?\/?$/,
    (variant) => page((catalogue) => later("RealBoard", { catalogue, variant })),
  ],
  [/^\/position\/?$/, () => page((catalogue) => later("PositionPage", { catalogue }))],
  [/^\/puzzles\/?$/, () => page((catalogue) => later("PuzzlesPage", { catalogue }))],
  [/^\/puzzles\/([\w-]+)\/?$/, (id) => page((catalogue) => later("PuzzlePage", { catalogue, id }))],
  [/^\/watch\/?$/, () => page((catalogue) => later("WatchPage", { catalogue }))],
  [/^\/review\/?$/, () => page((catalogue) => later("ReviewPage", { catalogue }))],
  [/^/, () => <MessageScreen title="There is no such page" />],
];
