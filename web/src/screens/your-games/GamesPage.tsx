import { useState } from "preact/hooks";
import { backend } from "../../backend";
import { AlertsButton } from "../../features/alerts/Alerts";
import { DevicesButton } from "../../features/player/Devices";
import { BackupButton } from "../../features/standalone/Backup";
import { Link, navigate } from "../../router";
import { Problem } from "../../ui/attempt";
import { Masthead } from "../../ui/Masthead";
import { Segmented } from "../../ui/Segmented";
import type { Catalogue } from "../../wire.gen";
import { Sections } from "./GameRow";
import { useGames } from "./list";
import { sectionsOf } from "./order";
import { place, useKeptPlace } from "./place";
import { Record } from "./Record";
import { detailsOf, standing, titleOf } from "./words";

/** With fewer games than this, all are in sight. */
const fewestSearched = 8;

function List({ catalogue }: { catalogue: Catalogue }) {
  const { games, refusal } = useGames();
  const [search, setSearch] = useState(place.search);
  useKeptPlace(!!games);
  place.search = search;
  const words = search.toLowerCase().split(" ");
  const found = games?.filter((game) => {
    const text = [titleOf(game, catalogue), standing(game), detailsOf(game, catalogue)].join(" ").toLowerCase();
    return words.every((word) => text.includes(word));
  });
  return (
    <>
      <Problem refusal={refusal} />
      {games && (games.length >= fewestSearched || search) && (
        <input
          type="search"
          aria-label="Find a game"
          placeholder={`Find one of ${games.length} by title, player or rules`}
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
      )}
      {found?.length === 0 && (
        <p class="games-none muted">
          {games?.length
            ? "No game has that."
            : `No games yet. If yours are on another device, ${backend.standalone ? "import them with Back up" : "enter your code"}.`}
        </p>
      )}
      {found && found.length > 0 && (
        <section class="games panel" aria-label="Your games">
          <Sections sections={sectionsOf(found)} catalogue={catalogue} />
        </section>
      )}
    </>
  );
}

const parts = [
  { value: "/games", content: "Games" },
  { value: "/record", content: "Record" },
];

/** All of a player's games, or his record. */
export function GamesPage({ catalogue, part }: { catalogue: Catalogue; part: string }) {
  return (
    <>
      <Masthead caption="Your games">
        <Link class="button button-small" href="/">
          New game
        </Link>
      </Masthead>
      <main class="games-page">
        <h1 class="visually-hidden">Your games</h1>
        <div class="games-tools">
          <Segmented
            label="Games or record"
            segments={parts}
            value={part}
            onChange={(path) => navigate(path, { replace: true })}
          />
          <AlertsButton />
          <BackupButton />
          <DevicesButton catalogue={catalogue} />
        </div>
        {part === "/games" ? <List catalogue={catalogue} /> : <Record catalogue={catalogue} />}
      </main>
    </>
  );
}
