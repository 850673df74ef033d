import assert from "node:assert/strict";
import { test } from "node:test";
import { fakeClock } from "../../testing/clock";
import { blueBuilds, endsTurn, fires, frameOf, numbers, redRolls, viewOf } from "../../testing/games";
import type { Replay } from "../../wire.gen";
import { ReplayPlayback, speed } from "./playback";

const replay: Replay = {
  numbers,
  map: { id: "world", title: "The World", territories: 42, continents: 6, oceans: 5, extraLanes: 2 },
  rules: { set: "classic", options: {}, craters: false, weapons: false },
  seats: [],
  view: viewOf("red"),
  frames: [frameOf(0, "red", {}), redRolls(1), endsTurn(2, "red", "blue"), blueBuilds(3, 6)],
  turns: [
    { position: 0, round: 2, seat: "red" },
    { position: 2, round: 2, seat: "blue" },
  ],
  stats: { rounds: [], luck: [] },
};

test("a replay plays at its speed, rests on a move with nothing to show, and stops at its end", (context) => {
  const wait = fakeClock(context);
  const playback = new ReplayPlayback(replay);
  speed.value = 2;
  playback.play();
  for (const [position, ms] of [300, 100, 110].entries()) {
    wait(ms - 1);
    assert.deepEqual([playback.position.value, playback.playing.value], [position, true]);
    wait(1);
  }
  assert.deepEqual([playback.position.value, playback.playing.value], [3, false]);
  playback.toggle();
  assert.deepEqual([playback.position.value, playback.playing.value], [0, true]);
  playback.pause();
});

test("seeking stops the animation, keeps to the timeline, and shows the dice that led there", (context) => {
  const wait = fakeClock(context);
  const playback = new ReplayPlayback(replay);
  playback.play();
  playback.seek(1);
  wait(2000);
  assert.deepEqual(
    [playback.position.value, playback.view.territories.siam?.armies, playback.overlay.roll.value?.killed],
    [1, 3, 2],
  );
  const stops = ([1, 1, 1, -1, -1, -1] as const).map((by) => {
    playback.stepTurn(by);
    return playback.position.value;
  });
  assert.deepEqual(stops, [2, 3, 3, 2, 0, 0]);
});

test("a replay flies a seat's salvos together, and stages a fall only at a low speed", (context) => {
  const wait = fakeClock(context);
  const strike = [fires(1, "red", "india"), fires(2, "red", "china", 1, { kind: "out", text: "", seat: "green" })];
  for (const [chosen, staged] of [
    [2, "elimination"],
    [4, undefined],
  ] as const) {
    const playback = new ReplayPlayback({ ...replay, frames: [frameOf(0, "red", {}), ...strike] });
    speed.value = chosen;
    playback.play();
    assert.deepEqual(
      playback.overlay.effects.value.map(({ kind }) => kind),
      ["missile", "missile"],
    );
    wait(1300);
    assert.equal(playback.overlay.projector.showing.value?.cutscene.kind, staged);
    playback.skipCutscene();
    wait(150);
    assert.equal(playback.position.value, 2);
  }
});
