import assert from "node:assert/strict";
import { test } from "node:test";
import { blueBuilds, fires, frameOf, statusOf, viewOf } from "../testing/games";
import type { Frame } from "../wire.gen";
import { choreograph } from "./choreography";
import { framesShownTogether, joinFrames } from "./volley";

const view = viewOf("blue");
const together = (...frames: Frame[]) => framesShownTogether(frames, 0, view).map(({ position }) => position);

const salvo = { seat: "blue", target: "japan", weapons: 2 } as const;
const hangs = (position: number) =>
  frameOf(
    position,
    "blue",
    { status: { ...statusOf("blue"), salvo } },
    { kind: "launch", text: "", to: "japan", weapons: 2 },
  );
const answers = (position: number, weapons: number) =>
  frameOf(position, "green", { status: statusOf("blue") }, { kind: "intercept", text: "", to: "japan", weapons });

test("a seat's salvos fly together, up to any other move, another's salvo or a fall", () => {
  const [one, two] = [fires(1, "blue", "india"), fires(2, "blue", "china")];
  assert.deepEqual(together(one, two, blueBuilds(3, 6), fires(4, "blue", "ural")), [1, 2]);
  assert.deepEqual(together(one, fires(2, "red", "china")), [1]);
  assert.deepEqual(together(fires(1, "blue", "india", 1, { kind: "out", text: "", seat: "green" }), two), [1]);
  assert.deepEqual(together(blueBuilds(1, 6), two), [1]);
  assert.deepEqual(together(), []);
});

test("a salvo that is let through flies with the rest, and one that is answered, or may yet be, flies alone", () => {
  const [one, last] = [fires(1, "blue", "india"), fires(4, "blue", "china")];
  assert.deepEqual(together(one, hangs(2), answers(3, 0), last), [1, 2, 3, 4]);
  assert.deepEqual(together(one, hangs(2), answers(3, 1), last), [1]);
  assert.deepEqual(together(one, hangs(2)), [1]);
  assert.deepEqual(together(hangs(2), answers(3, 1), last), [2]);
});

const blastsOf = (...frames: Frame[]) =>
  choreograph(joinFrames(frames), view).flatMap(({ visuals = [] }) =>
    visuals.flatMap((visual) => (visual.kind === "blast" ? [visual] : [])),
  );

test("each target has one blast, which knows all that was killed there, or nothing in fog", () => {
  const unseen = frameOf(4, "blue", {}, { kind: "launch", text: "", to: "ural", weapons: 9 });
  const blasts = blastsOf(
    fires(1, "blue", "india", 2),
    fires(2, "blue", "china", 7),
    fires(3, "blue", "india", 3),
    unseen,
  );
  assert.deepEqual(
    blasts.map(({ at, killed }) => `${at} ${killed}`),
    ["india 5", "china 7", "ural 0"],
  );
});

test("fifteen blasts have all begun before the first starts to fade, and so flash once", () => {
  const blasts = blastsOf(...Array.from({ length: 15 }, (_, i) => fires(i + 1, "blue", `t${i}`)));
  assert.equal(blasts.length, 15);
  assert.ok(blasts.every(({ delay, duration }) => delay < duration / 4));
});
