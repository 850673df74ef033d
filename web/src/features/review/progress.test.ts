import assert from "node:assert/strict";
import { test } from "node:test";
import type { Analysis, Finding, Grade } from "../../wire.gen";
import { isComplete, notBegun, withPart } from "./progress";
import { summary } from "./words";

const finding = (loss: number): Finding => ({
  ...{ seat: "red", round: 1, position: 0, loss, margin: 0, chance: 1, playOuts: 1, luck: 0, better: [], agreed: 0 },
});

function reviewOf(...turns: [Grade, number?][]) {
  const partOf = ([grade, loss]: [Grade, number?]): Analysis => ({
    parts: turns.length,
    grade,
    luck: 0.25,
    finding: loss === undefined ? undefined : finding(loss),
  });
  return turns.map(partOf).reduce(withPart, notBegun);
}

test("a review keeps its three costliest mistakes, and counts the rest", () => {
  const review = reviewOf(["mistake", 0.1], ["mistake", 0.4], ["sound"], ["mistake", 0.2], ["mistake", 0.3]);
  assert.deepEqual(
    review.worst.map(({ loss }) => loss),
    [0.4, 0.3, 0.2],
  );
  assert.equal(review.luck, 1.25);
  assert.equal(summary(review, isComplete(review)), "4 mistakes in 5 turns. These cost most.");
});

test("a review with no mistake says how near one came", () => {
  const review = reviewOf(["close", 0.06], ["close", 0.08], ["to-play", 0], ["too-large"]);
  assert.equal(review.nearest?.loss, 0.08);
  assert.equal(summary(review, true), "No clear mistake in 2 turns. 2 turns were too close to call.");
});

test("a review with no part is whole after one answer", () => {
  const review = withPart(notBegun, { parts: 0 });
  assert.ok(!isComplete(notBegun) && isComplete(review));
  assert.equal(summary(review, true), "There is no turn to review.");
});
