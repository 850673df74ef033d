import { useState } from "preact/hooks";
import { isOcean, placeName } from "../../map/geography";
import type { Marks } from "../../map/model";
import { RuleLink } from "../../rulebook/RuleLink";
import { Button, IconButton } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Segmented } from "../../ui/Segmented";
import { Stepper } from "../../ui/Stepper";
import { count } from "../../ui/words";
import type { Board, Trade } from "../../wire.gen";
import { type Turn, useSession } from "../session";
import { Actions, Bar, Prompt } from "./Bar";
import { type Draft, draftMoves, type Piece, room, spent, withCount } from "./draft";
import { useMap } from "./hooks";
import { strongestFirst, withRole } from "./places";
import { StrikeButton } from "./Strike";

function TradeButton({ turn, trade, primary }: { turn: Turn; trade: Trade; primary: boolean }) {
  const session = useSession();
  return (
    <Button
      kind={primary ? "primary" : "outline"}
      icon="cards"
      onClick={() => session.play(turn, `trade ${trade.cards.join(" ")}`)}
    >
      Trade +{trade.value}
    </Button>
  );
}

/** B7, B17: nothing can be built before a trade. */
export function ForcedTrade({ turn, trade }: { turn: Turn; trade: Trade }) {
  useMap({ marks: { roles: withRole("choice", [trade.bonus]) } });
  return (
    <Bar name="trade">
      <Prompt title="You hold too many cards: trade a set">
        Your best is worth {trade.value}
        {trade.bonus && `, and two more armies in ${placeName(trade.bonus)}`}. Open your cards to choose another.{" "}
        <RuleLink id="B7" />
      </Prompt>
      <Actions>
        <StrikeButton turn={turn} />
        <TradeButton turn={turn} trade={trade} primary />
      </Actions>
    </Bar>
  );
}

/** What weapons at a site are good for: an ocean's coasts (T21), or the mover's land that they can defend (T7). */
function usesOfSite(board: Board, site: string, own: string[]): Marks["roles"] {
  if (isOcean(site)) return withRole("reach", board.oceans.find(({ id }) => id === site)?.coasts);
  const neighbours = board.territories.find(({ id }) => id === site)?.land ?? [];
  return withRole(
    "cover",
    neighbours.filter((id) => own.includes(id)),
  );
}

function Advice({ turn, site, piece, left }: { turn: Turn; site?: string; piece: Piece; left: number }) {
  const { moratorium } = turn.view.status;
  if (left === 0) return <>Nothing is final until you confirm.</>;
  if (piece === "armies")
    return <>{site ? "Each click on the map adds one." : "Pick one of your ringed territories."}</>;
  if (site && isOcean(site))
    return (
      <>
        Submarines reach the outlined coasts. <RuleLink id="T21" />
      </>
    );
  if (site)
    return (
      <>
        They also defend the land outlined in blue. <RuleLink id="T7" />
      </>
    );
  return (
    <>
      Each kills one army anywhere{moratorium ? `, in ${count(moratorium, "round")}` : ""}. <RuleLink id="T5" />
    </>
  );
}

const pieces = [
  { value: "armies" as const, content: "Armies" },
  {
    value: "weapons" as const,
    content: (
      <>
        <Icon name="missile" size={16} />
        Weapons
      </>
    ),
  },
];

/** Spending builds (B6, T2). They are a draft until confirmed. */
export function Build({ turn }: { turn: Turn }) {
  const session = useSession();
  const { legal, view } = turn;
  const [kept, setDraft] = useState<Draft>({});
  const [site, setSite] = useState<string>();
  const [piece, setPiece] = useState<Piece>("armies");
  const builds = legal.place?.max ?? 0;
  const draft = spent(kept) <= builds ? kept : {};
  const left = builds - spent(draft);
  const own = legal.place?.territories ?? [];
  const here = site ? (draft[site]?.[piece] ?? 0) : 0;
  const most = site ? room(draft, legal, site, piece) : 0;
  const trade = legal.trades?.[0];

  function onPick(place: string, alternate: boolean) {
    const kind = isOcean(place) ? "weapons" : piece;
    if (!own.includes(place) && !legal.arm?.[place])
      return session.explain(turn, `${kind === "armies" ? "place" : "arm"} ${place} 1`);
    const wanted = (draft[place]?.[kind] ?? 0) + (alternate ? -1 : 1);
    setDraft(withCount(draft, place, kind, Math.max(0, Math.min(wanted, room(draft, legal, place, kind)))));
    setSite(place);
    setPiece(kind);
  }

  function reset() {
    setDraft({});
    setSite(undefined);
  }

  function confirm() {
    const reinforced = Object.keys(draft).sort((a, b) => (draft[b]?.armies ?? 0) - (draft[a]?.armies ?? 0));
    session.aim.value = { mode: "attack", from: reinforced[0] };
    void session.play(turn, ...draftMoves(draft));
  }

  const roles = {
    ...withRole(left > 0 ? "choice" : "involved", piece === "weapons" ? Object.keys(legal.arm ?? {}) : own),
    ...(site && piece === "weapons" ? usesOfSite(session.board, site, own) : {}),
    ...withRole("source", [site]),
  };
  useMap({
    marks: { roles, drafts: draft, focus: site ? [site] : strongestFirst(view, legal.seat, own) },
    onPick,
    onCancel: reset,
  });

  return (
    <Bar name="build">
      <Prompt
        lead={<span class="bar-figure">{left}</span>}
        title={
          left === 0
            ? "All placed"
            : legal.arm
              ? `${left === 1 ? "build" : "builds"} to spend`
              : `${left === 1 ? "army" : "armies"} to place`
        }
      >
        <Advice {...{ turn, site, piece, left }} />
      </Prompt>
      <div class="bar-controls">
        {legal.arm && <Segmented label="What to build" segments={pieces} value={piece} onChange={setPiece} />}
        {site && (
          <div class="bar-site">
            <Stepper
              label={`${piece} in ${placeName(site)}`}
              value={here}
              max={most}
              onChange={(n) => setDraft(withCount(draft, site, piece, n))}
            />
            <IconButton icon="undo" label="Start again" onClick={reset} />
          </div>
        )}
      </div>
      <Actions>
        {!site && <StrikeButton turn={turn} />}
        {trade && <TradeButton turn={turn} trade={trade} primary={!site} />}
        {site && left > 0 && most > here && (
          <Button key="all" kind="primary" onClick={() => setDraft(withCount(draft, site, piece, most))}>
            {most - here === left ? "All here" : "Fill up"}
          </Button>
        )}
        {left === 0 && (
          <Button key="confirm" kind="primary" icon="check" onClick={confirm}>
            Confirm
          </Button>
        )}
      </Actions>
    </Bar>
  );
}
