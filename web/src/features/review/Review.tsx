import { useState } from "preact/hooks";
import { GeographyContext } from "../../map/geography";
import { Problem } from "../../ui/attempt";
import { Button } from "../../ui/Button";
import { SeatBadge } from "../../ui/SeatBadge";
import { Segmented } from "../../ui/Segmented";
import { isolateNames, nameOf } from "../../ui/seats";
import type { Finding, Seat } from "../../wire.gen";
import { FindingView } from "./FindingView";
import type { ReviewedGame } from "./game";
import { isComplete, type Progress } from "./progress";
import { useReview } from "./useReview";
import { lossInWords, luckInWords, omissions, summary } from "./words";

interface ReviewProps {
  game: ReviewedGame;
  /** The viewer's own seats. The first is reviewed at once; with none, the viewer chooses. */
  own: Seat[];
}

/** A seat's costliest decisions, worked out while the viewer looks on. */
export default function Review({ game, own }: ReviewProps) {
  const [seat, setSeat] = useState(own[0]);
  const segments = game.seats.map(({ seat }) => ({
    value: seat as string,
    label: nameOf(game.seats, seat),
    content: (
      <>
        <SeatBadge seat={seat} /> <bdi>{nameOf(game.seats, seat)}</bdi>
      </>
    ),
  }));
  const choose = (value: string) => setSeat(game.seats.find((each) => each.seat === value)?.seat);
  return (
    <section class="review panel" aria-labelledby="review">
      <div class="review-head">
        <h2 id="review">Review</h2>
        <Segmented label="Whose turns to review" segments={segments} value={seat ?? ""} onChange={choose} />
      </div>
      <GeographyContext.Provider value={game.map.geography}>
        {seat ? (
          <SeatReview key={seat} game={game} seat={seat} />
        ) : (
          <p class="review-summary muted">Choose a player, to see the three decisions that cost most.</p>
        )}
      </GeographyContext.Provider>
    </section>
  );
}

function SeatReview({ game, seat }: { game: ReviewedGame; seat: Seat }) {
  const { progress, isRunning, refusal, toggle } = useReview(game.source, seat);
  const isWhole = isComplete(progress);
  return (
    <>
      {!isWhole && (
        <div class="review-progress">
          <span>{isRunning ? "Playing the turns out…" : "Stopped"}</span>
          <progress aria-label="Turns reviewed" max={progress.parts ?? 1} value={progress.done} />
          <Button small onClick={toggle}>
            {isRunning ? "Stop" : "Go on"}
          </Button>
        </div>
      )}
      <Problem refusal={refusal} />
      <p class="review-summary" role="status" aria-busy={isRunning && !isWhole}>
        {summary(progress, isWhole)}{" "}
        <span class="muted">
          {isWhole && progress.turns > 0 && `Luck is counted apart. ${luckInWords(progress.luck, "of those turns")}`}{" "}
          {omissions(progress)}
        </span>
      </p>
      <Findings game={game} progress={progress} isWhole={isWhole} />
    </>
  );
}

const idOf = ({ position, played }: Finding) => `${position} ${played ? "played" : "to play"}`;

function Findings({ game, progress, isWhole }: { game: ReviewedGame; progress: Progress; isWhole: boolean }) {
  const { best, worst, nearest } = progress;
  // One that the viewer has picked or touched stays, even if three costlier ones are found while he looks at it.
  const [picked, pick] = useState<Finding>();
  const found = [best, ...worst, isWhole && worst.length === 0 ? nearest : undefined].filter((each) => !!each);
  if (picked && !found.some((each) => idOf(each) === idOf(picked))) found.push(picked);
  const shown = picked ?? found[0];
  if (!shown?.picture) return null;
  return (
    <div class="review-findings">
      <ol aria-label="Decisions">
        {found.map((finding) => (
          <li key={idOf(finding)}>
            <button type="button" aria-pressed={idOf(finding) === idOf(shown)} onClick={() => pick(finding)}>
              <span>
                <span class="caption">
                  Round {finding.round}
                  {finding.position === nearest?.position && " · too close to call"}
                </span>
                <b>{isolateNames(finding.title ?? "The best way on", game.seats)}</b>
              </span>
              {finding.played && <span class="review-loss">{lossInWords(finding.loss)}</span>}
            </button>
          </li>
        ))}
      </ol>
      <FindingView key={idOf(shown)} game={game} finding={shown} picture={shown.picture} onUse={() => pick(shown)} />
    </div>
  );
}
