import { RuleLink } from "../../../features/rulebook/RuleLink";
import { useGeography } from "../../../map/geography";
import type { Marks } from "../../../map/model";
import { armiesInWords, cardBonusInWords } from "../../../table/numbers";
import { isTeammate } from "../../../table/sides";
import { Button, IconButton } from "../../../ui/Button";
import { Icon } from "../../../ui/Icon";
import { Segmented } from "../../../ui/Segmented";
import { Stepper } from "../../../ui/Stepper";
import { count } from "../../../ui/words";
import type { Board, Trade, View } from "../../../wire.gen";
import { type Turn, useSession } from "../session";
import { Actions, Bar, Prompt } from "./Bar";
import { draftMoves } from "./draft";
import { useMap } from "./hooks";
import { coverOf, type Sites, strongestFirst, withRole } from "./places";
import { StrikeButton } from "./Strike";
import { type Drafting, useDraft } from "./useDraft";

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
  const { placeName } = useGeography();
  const { numbers } = useSession();
  useMap({ marks: { roles: withRole("choice", [trade.bonus]) } });
  return (
    <Bar name="trade">
      <Prompt title="You hold too many cards: trade a set">
        Your best is worth {trade.value}
        {trade.bonus && `, and ${cardBonusInWords(numbers)} in ${placeName(trade.bonus)}`}. Open your cards to choose
        another. <RuleLink id="B7" />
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
  const ocean = board.oceans.find(({ id }) => id === site);
  if (ocean) return withRole("reach", ocean.coasts);
  const defended = board.territories.find(({ id }) => id === site)?.defends ?? [];
  return withRole(
    "defender",
    defended.filter((id) => own.includes(id)),
  );
}

/** The cover of the mover's land, with that of the weapons in his draft (T7). */
function coverWith(draft: Drafting["draft"], board: Board, view: View, own: string[]): Sites {
  const cover = coverOf(view, own);
  for (const { id, defends = [] } of board.territories) {
    const weapons = draft[id]?.weapons;
    if (weapons) for (const place of [id, ...defends]) if (cover[place] !== undefined) cover[place] += weapons;
  }
  return cover;
}

/** A line on the draft as it stands, and the rule behind it. */
function useAdvice({ legal, view }: Turn, { site, piece, left }: Drafting): [string, string?] {
  const { isOcean } = useGeography();
  const { rules, numbers, nameOf } = useSession();
  const { moratorium } = view.status;
  const ownerOf = (id = "") => view.territories[id]?.owner;
  if (site && isTeammate(rules, legal.seat, ownerOf(site)) && (piece === "armies" || left === 0))
    return [`What you build here is ${nameOf(ownerOf(site))}’s.`, "S3"];
  if (left === 0) return ["Nothing is final until you confirm."];
  if (piece === "armies") {
    if (site) return ["Pick it again, or another, to add one."];
    const forTeam = legal.place?.territories.some((id) => isTeammate(rules, legal.seat, ownerOf(id)));
    return [forTeam ? "Pick a ringed territory: yours, or a teammate’s." : "Pick one of your ringed territories."];
  }
  if (left < numbers.weaponCost) return [`A weapon costs ${numbers.weaponCost}: the rest must be armies.`, "H3"];
  const wait = moratorium ? `, in ${count(moratorium, "round")}` : "";
  if (!site) return [`Each kills ${armiesInWords(numbers.yield)} anywhere${wait}.`, "T5"];
  return isOcean(site)
    ? ["Submarines reach the outlined coasts.", "T21"]
    : ["They also defend the land outlined in blue. Shields count its cover.", "T7"];
}

const piecesAt = (weaponCost: number) => [
  { value: "armies" as const, content: "Armies" },
  {
    value: "weapons" as const,
    content: (
      <>
        <Icon name="missile" size={16} />
        {weaponCost === 1 ? "Weapons" : `Weapons, ${weaponCost} each`}
      </>
    ),
  },
];

function Controls({ drafting, mayArm }: { drafting: Drafting; mayArm: boolean }) {
  const { placeName } = useGeography();
  const pieces = piecesAt(useSession().numbers.weaponCost);
  const { site, piece, here, most } = drafting;
  return (
    <div class="bar-controls">
      {mayArm && <Segmented label="What to build" segments={pieces} value={piece} onChange={drafting.setPiece} />}
      {site && (
        <div class="bar-site">
          <Stepper label={`${piece} in ${placeName(site)}`} value={here} max={most} onChange={drafting.setHere} />
          <IconButton icon="undo" label="Start again" onClick={drafting.reset} />
        </div>
      )}
    </div>
  );
}

function useBuildMap(turn: Turn, { draft, site, piece, left, add, reset }: Drafting) {
  const { isOcean } = useGeography();
  const session = useSession();
  const { legal, view } = turn;
  const own = legal.place?.territories ?? [];
  const roles = {
    ...withRole(left > 0 ? "choice" : "involved", piece === "weapons" ? Object.keys(legal.arm ?? {}) : own),
    ...(site && piece === "weapons" ? usesOfSite(session.board, site, own) : {}),
    ...withRole("source", [site]),
  };
  const cover = coverWith(draft, session.board, view, own);
  useMap({
    marks: { roles, cover, drafts: draft, focus: site ? [site] : strongestFirst(view, legal.seat, own) },
    onPick(place, alternate) {
      const kind = isOcean(place) ? "weapons" : piece;
      if (own.includes(place) || legal.arm?.[place]) add(place, kind, alternate ? -1 : 1);
      else session.explain(turn, `${kind === "armies" ? "place" : "arm"} ${place} 1`);
    },
    onCancel: reset,
  });
}

/** Spending builds (B6, T2). They are a draft until confirmed. */
export function Build({ turn }: { turn: Turn }) {
  const session = useSession();
  const { arm, trades: [trade] = [] } = turn.legal;
  const { weaponCost } = session.numbers;
  const drafting = useDraft({ ...turn.legal, weaponCost });
  const { draft, site, piece, left, here, most } = drafting;
  const cost = piece === "weapons" ? weaponCost : 1;
  useBuildMap(turn, drafting);

  function confirm() {
    const [reinforced] = Object.keys(draft).sort((a, b) => (draft[b]?.armies ?? 0) - (draft[a]?.armies ?? 0));
    session.aim.value = { mode: "attack", from: reinforced };
    void session.play(turn, ...draftMoves(draft));
  }

  const [one, many] = arm ? ["build to spend", "builds to spend"] : ["army to place", "armies to place"];
  const [text, rule] = useAdvice(turn, drafting);
  return (
    <Bar name="build">
      <Prompt figure={left} title={left === 1 ? one : many}>
        {text} {rule && <RuleLink id={rule} />}
      </Prompt>
      <Controls drafting={drafting} mayArm={Boolean(arm)} />
      <Actions>
        {!site && <StrikeButton turn={turn} />}
        {trade && <TradeButton turn={turn} trade={trade} primary={!site} />}
        {most > here && (
          <Button key="all" kind="primary" onClick={() => drafting.setHere(most)}>
            {(most - here) * cost === left ? "All here" : "Fill up"}
          </Button>
        )}
        {left > 0 && left < cost && (
          <Button key="armies" kind="primary" onClick={() => drafting.setPiece("armies")}>
            Build armies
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
