import assert from "node:assert/strict";
import { type TestContext, test } from "node:test";
import { computed, signal } from "@preact/signals";
import { emptyState, reduce } from "../table/reducer";
import { fakeClock } from "../testing/clock";
import { blueBuilds, endsTurn, fires, frameOf, legalOf, playerOf, redRolls, viewOf } from "../testing/games";
import type { Seat, Update } from "../wire.gen";
import { Overlay } from "./overlay";
import { Playback, type Speed, speed } from "./playback";
import { blast } from "./salvos";

/** Red's playback of a game that stands at position 0. */
function watch(context: TestContext, mover: Seat, chosen: Speed = "normal") {
  speed.value = chosen;
  const state = signal(emptyState);
  const tell = (update: Update) => {
    state.value = reduce(state.value, update, 0);
  };
  const wait = fakeClock(context);
  const playback = new Playback({
    table: computed(() => state.value.table),
    game: computed(() => state.value.game),
    you: computed(() => state.value.you),
    deadline: computed(() => state.value.deadline),
  });
  context.after(() => playback.stop());
  tell({ reset: true, you: { seats: ["red"], watchKey: "w" }, view: viewOf(mover), position: 0, hands: { red: [] } });
  const shown = () => [playback.scene.value?.position, playback.scene.value?.legal?.seat];
  return { playback, tell, wait, shown };
}

const bluesTurn = {
  frames: [blueBuilds(1, 6), blueBuilds(2, 7), endsTurn(3, "blue", "red")],
  position: 3,
  legal: legalOf("red"),
};

test("frames are shown in order, and the viewer may move only after the last", (context) => {
  const { playback, tell, wait, shown } = watch(context, "blue");
  tell(bluesTurn);
  wait(219);
  assert.deepEqual([...shown(), playback.behind.value], [0, undefined, true]);
  wait(1);
  assert.deepEqual(shown(), [1, undefined]);
  wait(220);
  assert.deepEqual([...shown(), playback.behind.value], [3, "red", false]);
  assert.deepEqual(
    playback.log.value.map(({ text }) => text),
    ["Siam has 6", "Siam has 7", "red to move"],
  );
  assert.equal(playback.skipped.value, undefined);
});

test("a frame that comes during an animation waits for it", (context) => {
  const { tell, wait, shown } = watch(context, "blue");
  tell({ frames: [blueBuilds(1, 6)], position: 1 });
  wait(100);
  tell({ frames: [blueBuilds(2, 7)], position: 2 });
  wait(339);
  assert.deepEqual(shown(), [1, undefined]);
  wait(1);
  assert.deepEqual(shown(), [2, undefined]);
});

test("a slow speed is kept, unless the viewer's clock is running", (context) => {
  const { tell, wait, shown } = watch(context, "blue", "slow");
  tell({ frames: [blueBuilds(1, 6)], position: 1 });
  wait(390);
  assert.deepEqual(shown(), [0, undefined]);
  wait(10);
  tell({ ...bluesTurn, frames: bluesTurn.frames.slice(1), deadline: { seat: "red", remainingMs: 9000 } });
  wait(80);
  assert.deepEqual(shown(), [3, "red"]);
});

for (const how of ["a skip", "the instant speed", "a hidden tab"]) {
  test(`${how} goes to the latest position, and sums up what changed`, (context) => {
    const { playback, tell, shown } = watch(context, "blue", how === "the instant speed" ? "instant" : "normal");
    Object.assign(document, { hidden: how === "a hidden tab" });
    context.after(() => Object.assign(document, { hidden: false }));
    tell(bluesTurn);
    if (how === "a skip") playback.skip();
    const { before, after, missed } = playback.skipped.value ?? {};
    assert.deepEqual(shown(), [3, "red"]);
    assert.deepEqual([before?.territories.siam?.armies, after?.territories.siam?.armies, missed], [5, 7, false]);
    assert.equal(playback.overlay.interim.value, undefined);
  });
}

test("input ends the viewer's own animation and keeps his dice, but does not hurry another's turn", (context) => {
  const { playback, tell, shown } = watch(context, "red");
  tell({ frames: [redRolls(1)], position: 1, legal: legalOf("red") });
  assert.deepEqual(shown(), [0, undefined]);
  playback.hurry();
  assert.deepEqual([...shown(), playback.overlay.roll.value?.killed], [1, "red", 2]);
  tell({ frames: [endsTurn(2, "red", "blue"), blueBuilds(3, 4)], position: 3 });
  playback.hurry();
  assert.deepEqual([...shown(), playback.overlay.roll.value], [2, undefined, undefined]);
});

test("losses come off the badge when the dice have been seen, before the frame is over", (context) => {
  const { playback, tell, wait } = watch(context, "red");
  tell({ frames: [redRolls(1)], position: 1 });
  const siam = () => [
    playback.overlay.interim.value?.siam?.armies,
    playback.scene.value?.view.territories.siam?.armies,
  ];
  assert.deepEqual(siam(), [undefined, 5]);
  wait(450);
  assert.deepEqual(siam(), [3, 5]);
  wait(150);
  assert.deepEqual(siam(), [undefined, 3]);
});

test("a new card is not shown before the frame in which it is drawn", (context) => {
  const { playback, tell, wait } = watch(context, "blue");
  const draws = endsTurn(3, "blue", "red", { players: [playerOf("red", 1)] });
  tell({ ...bluesTurn, frames: [blueBuilds(1, 6), blueBuilds(2, 7), draws], hands: { red: ["siam"] } });
  wait(220);
  assert.deepEqual(playback.scene.value?.hands.red, []);
  wait(220);
  assert.deepEqual(playback.scene.value?.hands.red, ["siam"]);
});

test("after a reconnection the log has each event once, and only what was missed is summed up", (context) => {
  const { playback, tell, wait, shown } = watch(context, "blue");
  tell({ frames: [blueBuilds(1, 6)], position: 1 });
  wait(220);
  tell({ ...bluesTurn, reset: true, view: viewOf("blue"), seen: 1 });
  assert.deepEqual([...shown(), playback.log.value.length], [3, "red", 3]);
  assert.deepEqual(
    [playback.skipped.value?.before.territories.siam?.armies, playback.skipped.value?.missed],
    [6, true],
  );
});

test("fifteen salvos in the queue are shown as one strike, and each is logged", (context) => {
  const { playback, tell, wait, shown } = watch(context, "blue");
  tell({ frames: Array.from({ length: 15 }, (_, i) => fires(i + 1, "blue", `t${i}`)), position: 15 });
  assert.equal(playback.overlay.effects.value.filter(({ kind }) => kind === "missile").length, 15);
  wait(3100);
  assert.deepEqual([...shown(), playback.log.value.length], [15, undefined, 30]);
});

test("blasts begin at most twice a second, however quickly they follow each other", (context) => {
  const wait = fakeClock(context);
  const overlay = new Overlay();
  for (let ms = 0; ms < 1000; ms += 100) {
    overlay.show({ hold: 0, visuals: blast("siam", 1, false) }, blueBuilds(1, 6), viewOf("blue"), 0.1);
    wait(100);
  }
  assert.equal(overlay.effects.value.filter(({ kind }) => kind === "blast").length, 2);
});

const greenFalls = frameOf(1, "blue", {}, { kind: "out", text: "Green is out", seat: "green" });
const thenRedsTurn = { frames: [endsTurn(2, "blue", "red")], position: 2, legal: legalOf("red") };
const redsClock = { seat: "red", remainingMs: 9000 } as const;

test("a cutscene is waited for, unless it is skipped", (context) => {
  const { playback, tell, wait, shown } = watch(context, "blue", "fast");
  tell({ ...thenRedsTurn, frames: [greenFalls, ...thenRedsTurn.frames] });
  wait(1500);
  assert.deepEqual([...shown(), playback.overlay.projector.showing.value?.isAside], [0, undefined, false]);
  playback.skipCutscene();
  wait(105);
  assert.deepEqual([...shown(), playback.overlay.projector.showing.value], [2, "red", undefined]);
});

test("a cutscene stands aside the moment that the viewer's clock starts", (context) => {
  const { playback, tell, wait, shown } = watch(context, "blue");
  tell({ frames: [greenFalls], position: 1 });
  wait(100);
  tell({ ...thenRedsTurn, deadline: redsClock });
  wait(105);
  assert.deepEqual([...shown(), playback.overlay.projector.showing.value?.isAside], [2, "red", true]);
});

test("cutscenes that come together are shown in turn, each long enough to be read", (context) => {
  const { playback, tell, wait } = watch(context, "blue");
  const ends = frameOf(1, "blue", {}, ...greenFalls.events, { kind: "over", text: "", winners: ["blue"] });
  const showing = () => playback.overlay.projector.showing.value?.cutscene.kind;
  tell({ frames: [ends], position: 1, deadline: redsClock });
  wait(1199);
  assert.equal(showing(), "elimination");
  wait(1);
  assert.equal(showing(), "victory");
  wait(2100);
  assert.equal(showing(), undefined);
});

test("a pause keeps the screen where it is, and behind", (context) => {
  const { playback, tell, wait, shown } = watch(context, "blue");
  tell(bluesTurn);
  playback.setPaused(true);
  wait(1000);
  assert.deepEqual([...shown(), playback.behind.value], [0, undefined, true]);
  playback.setPaused(false);
  wait(440);
  assert.deepEqual(shown(), [3, "red"]);
});
