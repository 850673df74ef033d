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

const tablePage = async () => ({ default: (await import("./screens/table/TablePage")).TablePage });
const tableReplay = async () => ({ default: (await import("./screens/replay/ReplayPage")).TableReplay });
const fileReplay = async () => ({ default: (await import("./screens/replay/ReplayPage")).FileReplay });
const realBoard = async () => ({ default: (await import("./screens/real-board/RealBoard")).RealBoard });

export const routes: Route[] = [
  [/^\/$/, () => page((catalogue) => <Home catalogue={catalogue} />)],
  [
    /^\/t\/([^/]+)\/?$/,
    (key) => page((catalogue) => <Fragment key={key}>{later(tablePage, { tableKey: key, catalogue })}</Fragment>),
  ],
  [
    /^\/t\/([^/]+)\/replay$/,
    (key) => page((catalogue) => <Fragment key={key}>{later(tableReplay, { tableKey: key, catalogue })}</Fragment>),
  ],
  [/^(\/games|\/record)\/?$/, (part) => page((catalogue) => <GamesPage {...{ catalogue, part }} />)],
  [/^\/g\/(\w+)$/, (ref) => page(() => <ByRef key={ref} gameRef={ref} />)],
  [/^\/replay$/, () => page((catalogue) => later(fileReplay, { catalogue }))],
  [
    /^\/board(?:\/(fallout|thermonuclear))?\/?$/,
    (variant) => page((catalogue) => later(realBoard, { catalogue, variant })),
  ],
  [/^\/position\/?$/, () => page((catalogue) => later(() => import("./screens/editor/PositionPage"), { catalogue }))],
  [/^\/puzzles\/?$/, () => page((catalogue) => later(() => import("./screens/puzzles/PuzzlesPage"), { catalogue }))],
  [
    /^\/puzzles\/([\w-]+)\/?$/,
    (id) => page((catalogue) => later(() => import("./screens/puzzles/PuzzlePage"), { catalogue, id })),
  ],
  [/^\/watch\/?$/, () => page((catalogue) => later(() => import("./features/trial/WatchPage"), { catalogue }))],
  [/^\/review\/?$/, () => page((catalogue) => later(() => import("./features/review/ReviewPage"), { catalogue }))],
  [/^/, () => <MessageScreen title="There is no such page" />],
];
