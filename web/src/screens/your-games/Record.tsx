import { useEffect, useState } from "preact/hooks";
import { backend } from "../../backend";
import { Problem, useAttempt } from "../../ui/attempt";
import { ruleSetName } from "../../ui/rules";
import { botName } from "../../ui/seats";
import { count } from "../../ui/words";
import type { Catalogue, PlayerRecord } from "../../wire.gen";
import { useGames } from "./list";
import { GroupScores, Scores } from "./Scores";

/** How a player's finished games have gone. */
export function Record({ catalogue }: { catalogue: Catalogue }) {
  const [record, setRecord] = useState<PlayerRecord>();
  const { run, refusal } = useAttempt();
  // It changes when a game ends, or when a code brings more.
  const finished = useGames().games?.filter(({ phase }) => phase === "finished").length;
  useEffect(
    () => void (finished !== undefined && run(async () => setRecord(await backend.playerRecord()))),
    [finished],
  );
  if (!record) return <Problem refusal={refusal} />;
  const { total, ruleSets, people, bots, groups } = record;
  const drawn = total.played - total.won - total.lost;
  const counts: [string, string] = ["You won", "They won"];
  return (
    <>
      <p class="games-total">
        {total.played > 0
          ? `${count(total.played, "game")}: ${total.won} won, ${total.lost} lost${drawn > 0 ? `, ${drawn} drawn` : ""}`
          : "No finished games yet"}
      </p>
      <Scores heading="By rule set" scores={ruleSets} nameOf={(set) => ruleSetName(catalogue, { set, options: {} })} />
      <Scores heading="Against people" scores={people} counts={counts} />
      <Scores heading="Against bots" scores={bots} counts={counts} nameOf={(bot) => botName(catalogue, bot)} />
      {groups.length > 0 && <h2 class="caption">Standings over rematches</h2>}
      {groups.map((group, i) => (
        <GroupScores key={i} group={group} />
      ))}
      <p class="muted">
        An abandoned game counts for nobody, and resigning is a loss. Your record also leaves out lessons, puzzles,
        games played on from a file, and games against somebody on this device.
      </p>
    </>
  );
}
