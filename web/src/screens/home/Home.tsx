import { useState } from "preact/hooks";
import { backend } from "../../backend";
import { AlertsButton } from "../../features/alerts/Alerts";
import { DevicesButton } from "../../features/player/Devices";
import { LinkFromAddress } from "../../features/player/Linking";
import { openRule } from "../../features/rulebook/open";
import { Difficulty } from "../../features/setup/Difficulty";
import { Setups } from "../../features/setup/Setups";
import { optionsOf, seatingOf } from "../../features/setup/settings";
import { BackupButton } from "../../features/standalone/Backup";
import { NeedsServer } from "../../features/standalone/NeedsServer";
import { Link } from "../../router";
import { Problem, useAttempt } from "../../ui/attempt";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { houseRules } from "../../ui/rules";
import type { Catalogue } from "../../wire.gen";
import { OpenFile } from "../replay/OpenFile";
import { hasGames } from "../your-games/list";
import { useChosenMap } from "./chosen-map";
import { Games } from "./Games";
import { HouseRules } from "./HouseRules";
import { Invite } from "./Invite";
import { Lessons } from "./Lessons";
import { MapDrop } from "./MapDrop";
import { MapPicker } from "./MapPicker";
import { Poster } from "./Poster";
import { RuleSets } from "./RuleSets";
import { Seats } from "./Seats";
import { StartButton } from "./StartButton";
import {
  changeSeat,
  changeSetup,
  chooseDifficulty,
  chosenTeams,
  filledSeats,
  lineUp,
  ownSeat,
  seatsFor,
  setup,
  whyCannotStart,
} from "./setup";
import { Teams } from "./Teams";

function NewGame({ catalogue }: { catalogue: Catalogue }) {
  const [dialog, setDialog] = useState<"map" | "teams" | "rules" | "invite">();
  const attempt = useAttempt();
  const chosen = setup.value;
  const close = () => setDialog(undefined);
  const options = optionsOf(chosen, catalogue);
  // Players who ask to claim where the rules deal (B3) still place their armies by hand.
  const isDealt = options.setup === "claim" && seatingOf(filledSeats(chosen).length, catalogue)?.alwaysDealt;
  const changed = [
    ...houseRules(catalogue, { set: chosen.set, options: isDealt ? { ...options, setup: "deal" } : options }),
    ...(chosen.placeByHand || isDealt ? ["Armies placed by hand"] : []),
    ...(chosen.keepOrder ? ["Seats play in order"] : []),
  ];
  const problem = whyCannotStart(chosen, catalogue);
  const teams = chosenTeams(chosen).length;
  const canInvite = ownSeat(chosen) && chosen.seats.some(({ kind }) => kind !== "person");
  return (
    <div class="home-new">
      <RuleSets ruleSets={catalogue.ruleSets} />
      <Setups catalogue={catalogue} />
      <Difficulty
        catalogue={catalogue}
        bots={seatsFor(chosen, catalogue).filter(({ kind }) => kind === "bot")}
        fallback={chosen.difficulty}
        onChoose={(difficulty) => chooseDifficulty(difficulty, catalogue)}
        onChooseBot={(seat, bot) =>
          changeSeat({ ...chosen.seats.find((spec) => spec.seat === seat), seat, kind: "bot", bot })
        }
      />
      <div>
        <div class="home-row">
          <h2 class="caption">Seats</h2>
          <button type="button" class="home-link home-map" onClick={() => setDialog("map")}>
            Map: <bdi>{(chosen.map ?? catalogue.world).title}</bdi>
            <Icon name="chevron" size={12} />
          </button>
          <button type="button" class="home-link" onClick={() => setDialog("teams")}>
            Teams{teams > 0 && <b>{teams}</b>}
            <Icon name="chevron" size={12} />
          </button>
          <button type="button" class="home-link" onClick={() => setDialog("rules")}>
            House rules{changed.length > 0 && <b>{changed.length}</b>}
            <Icon name="chevron" size={12} />
          </button>
        </div>
        <Seats catalogue={catalogue} />
      </div>
      <div class="home-start">
        <StartButton {...{ catalogue, attempt }} />
        <Button icon="person" disabled={!canInvite} onClick={() => setDialog("invite")}>
          Invite friends
        </Button>
        <Problem refusal={attempt.refusal} />
      </div>
      <div class="home-row home-foot">
        <p class="muted" aria-live="polite">
          {problem ?? [lineUp(chosen, catalogue), ...changed.map((rule) => `${rule}.`)].join(" ")}
        </p>
        <Link class="home-link" href="/position">
          Make a position
        </Link>
        <OpenFile class="home-link" limits={catalogue.limits} />
        <button type="button" class="home-link" onClick={() => openRule()}>
          Rule book
        </button>
      </div>
      {dialog === "map" && (
        <MapPicker chosen={chosen.map?.id ?? "world"} onChoose={(map) => changeSetup({ map })} onClose={close} />
      )}
      {dialog === "teams" && <Teams catalogue={catalogue} onClose={close} />}
      {dialog === "rules" && <HouseRules catalogue={catalogue} onClose={close} />}
      {dialog === "invite" &&
        (backend.standalone ? (
          <NeedsServer standalone={backend.standalone} onClose={close} />
        ) : (
          <Invite catalogue={catalogue} onClose={close} />
        ))}
    </div>
  );
}

export function Home({ catalogue }: { catalogue: Catalogue }) {
  const { territories } = setup.value.map ?? catalogue.world;
  // Alerts and a code are about games that one has. Until then they are in Games and record.
  const hasPlayed = hasGames.value;
  return (
    <main class="home">
      <Poster map={useChosenMap(catalogue)} />
      <div class="home-title">
        <p class="caption">
          <Icon name="trefoil" size={24} />
          World conquest, with the bomb
        </p>
        <h1 class="wordmark">Nuclear Risk</h1>
        <p>{territories === 42 ? "Forty-two" : territories} territories. Take them all, or whatever is left of them.</p>
      </div>
      <NewGame catalogue={catalogue} />
      <nav class="home-player" aria-label="You">
        <Link class="button button-small" href="/games">
          <Icon name="log" size={16} /> Games and record
        </Link>
        <Link class="button button-small" href="/board">
          <Icon name="cards" size={16} /> On a real board
        </Link>
        {hasPlayed && <AlertsButton />}
        <BackupButton />
        {hasPlayed && <DevicesButton catalogue={catalogue} />}
      </nav>
      <MapDrop catalogue={catalogue} />
      <div class="home-side">
        <Games catalogue={catalogue} />
        <Lessons catalogue={catalogue} />
      </div>
      {backend.devices && <LinkFromAddress devices={backend.devices} />}
    </main>
  );
}
