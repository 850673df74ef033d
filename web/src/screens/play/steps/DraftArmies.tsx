import { useEffect, useState } from "preact/hooks";
import { useGeography } from "../../../map/geography";
import { Button, IconButton } from "../../../ui/Button";
import { SeatBadge } from "../../../ui/SeatBadge";
import { Stepper } from "../../../ui/Stepper";
import { count } from "../../../ui/words";
import { type Turn, useSession } from "../session";
import { Actions, Bar, Prompt } from "./Bar";
import { useMap } from "./hooks";
import { withRole } from "./places";
import { type Spread, totalOf, withArmies } from "./spread";

/** The server's suggestion for the awaited seat. It is asked for again if the connection drops first. */
function useSuggestion(): Spread | undefined {
  const session = useSession();
  const [suggestion, setSuggestion] = useState<Spread>();
  const online = session.connection.state.value === "open";
  useEffect(() => {
    if (online && !suggestion) void session.ask({ spread: true }).then((reply) => setSuggestion(reply?.spread));
  }, [online]);
  return suggestion;
}

/** All a player's starting armies at once (B2): a suggested spread, which he accepts or changes. */
export function DraftArmies({ turn, reserve }: { turn: Turn; reserve: number }) {
  const session = useSession();
  const { placeName } = useGeography();
  const suggestion = useSuggestion();
  const [edited, setEdited] = useState<Spread>();
  const [site, setSite] = useState<string>();
  const [isSent, setSent] = useState(false);
  const armies = edited ?? suggestion ?? {};
  const left = reserve - totalOf(armies);
  const own = turn.legal.place?.territories ?? [];
  const here = armies[site ?? ""] ?? 0;

  function put(place: string, wanted: number) {
    setEdited(withArmies(armies, reserve, place, wanted));
    setSite(place);
  }
  function restart(from?: Spread) {
    setEdited(from);
    setSite(undefined);
  }
  async function accept() {
    setSent(true);
    setSent(Boolean(await session.ask({ deploy: { position: turn.position, armies } })));
  }

  const largestFirst = Object.entries(suggestion ?? {}).sort(([, a], [, b]) => b - a);
  useMap({
    marks: {
      roles: { ...withRole("choice", own), ...withRole("source", [site]) },
      drafts: Object.fromEntries(Object.entries(armies).map(([place, added]) => [place, { armies: added }])),
      focus: site ? [site] : largestFirst.map(([place]) => place),
    },
    onPick(place, alternate) {
      if (own.includes(place)) put(place, (armies[place] ?? 0) + (alternate ? -1 : 1));
      else session.explain(turn, `place ${place} 1`);
    },
    onCancel: () => restart(),
  });
  return (
    <Bar name="spread">
      <Prompt lead={<SeatBadge seat={turn.legal.seat} count={reserve} size={44} />} title="Your starting armies">
        {edited && left > 0
          ? `${count(left, "army")} left. Pick a ringed territory to add one.`
          : "Deploy them as shown, or pick a ringed territory to move an army there."}
      </Prompt>
      {edited && (
        <div class="bar-controls">
          <div class="bar-site">
            {site && (
              <Stepper
                label={`Armies in ${placeName(site)}`}
                value={here}
                max={reserve}
                onChange={(n) => put(site, n)}
              />
            )}
            <IconButton icon="undo" label="Back to the suggestion" onClick={() => restart()} />
          </div>
        </div>
      )}
      <Actions>
        {!edited && <Button onClick={() => restart({})}>Clear</Button>}
        {site && left > 0 ? (
          <Button key="all" kind="primary" onClick={() => put(site, here + left)}>
            All here
          </Button>
        ) : (
          <Button key="accept" kind="primary" icon="check" disabled={left > 0 || isSent} onClick={accept}>
            Deploy
          </Button>
        )}
      </Actions>
    </Bar>
  );
}
