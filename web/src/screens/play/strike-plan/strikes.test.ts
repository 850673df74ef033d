import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settled } from "node:timers/promises";
import { signal } from "@preact/signals";
import type { Request } from "../../../backend";
import { Refusal } from "../../../backend";
import type { Game } from "../../../table/reducer";
import { frameOf, legalOf, statusOf, viewOf } from "../../../testing/games";
import type { Frame, Reply, Seat, StrikePlan } from "../../../wire.gen";
import { draftAt } from "./draft";
import { Strikes } from "./strikes";

const redToFire = { ...legalOf("red"), launch: { targets: [], sites: { peru: 999 } } };

function planOf(targets: string[]): StrikePlan {
  const salvos = targets.map((target) => ({ target, weapons: 1, wanted: 1, move: `red launch ${target} from peru 1` }));
  return { salvos, assigned: salvos.length, stock: 999, killed: 0, groups: [] };
}

/** An app at which red's salvos all land, but for one at `guarded`, which blue is asked about. */
function table(guarded?: string) {
  const game = signal<Game>({ start: viewOf("red"), frames: [], seen: 0, position: 0, hands: {}, legal: redToFire });
  const holder = signal<Seat | undefined>("red");
  const sent: Request[] = [];
  const faults: Refusal[] = [];
  function update(legal: Game["legal"], ...more: Frame[]) {
    const frames = [...game.value.frames, ...more];
    game.value = { ...game.value, frames, position: frames.length, legal };
  }
  async function request(asked: Request): Promise<Reply> {
    sent.push(asked);
    await Promise.resolve();
    if (faults[0]) throw faults[0];
    if (asked.planStrike) return { id: 0, strikePlan: planOf(asked.planStrike.targets.map(({ target }) => target)) };
    const { position = 0, moves = [] } = asked.fire ?? {};
    const answered = moves.findIndex((move) => move.includes(` ${guarded} `));
    const fired = answered + 1 || moves.length;
    const frames = moves.slice(0, fired).map((_, i) => frameOf(position + i + 1, "red", {}));
    update(answered < 0 ? redToFire : undefined, ...frames);
    return { id: 0, fired };
  }
  const strikes = new Strikes({ game, request, device: { holder } });
  const fire = (...targets: string[]) => strikes.fire(0, draftAt(...targets), planOf(targets)).then(() => settled());
  return { strikes, holder, sent, faults, update, fire };
}

test("a strike too long for one request goes in parts, and every salvo flies once", async () => {
  const { strikes, sent, fire } = table();
  const targets = Array.from({ length: 254 }, (_, i) => `the-far-north-western-province-number-${i}`);
  await fire(...targets);
  const moves = sent.flatMap(({ fire }) => fire?.moves ?? []);
  assert.deepEqual(
    moves,
    planOf(targets).salvos.map(({ move }) => move),
  );
  assert.ok(sent.length > 1 && sent.every((request) => JSON.stringify(request).length < 16 << 10));
  assert.equal(strikes.own.value, undefined);
});

test("what is shot down in the fog is offered again, and only to its maker", async () => {
  const { strikes, holder, update, fire } = table("siam");
  await fire("siam", "japan");
  holder.value = undefined;
  const shotDown = { kind: "intercept", text: "", to: "siam", weapons: 1 } as const;
  update(redToFire, frameOf(2, "blue", { territories: { siam: { hidden: true } } }, shotDown));
  await settled();
  assert.deepEqual([strikes.own.value, strikes.awaitsHolder("red")], [undefined, true]);
  holder.value = "red";
  assert.deepEqual(strikes.own.value?.draft.targets, [{ target: "siam", weapons: 1 }, { target: "japan" }]);
});

test("a strike does not outlast its turn", async () => {
  const { strikes, sent, update, fire } = table("india");
  await fire("india", "japan");
  update(redToFire, frameOf(2, "blue", { status: statusOf("red", 3) }));
  await settled();
  assert.deepEqual([strikes.own.value, sent.length], [undefined, 1]);
});

test("a strike that cannot get through stops, says why, and keeps its targets", async () => {
  const { strikes, faults, update, fire } = table("india");
  await fire("india", "japan");
  faults.push(new Refusal({ code: "internal", message: "The server cannot be reached." }));
  update(redToFire, frameOf(2, "blue", {}));
  await settled();
  assert.deepEqual(strikes.own.value?.halt, { position: 2, trouble: "The server cannot be reached." });
  assert.deepEqual(strikes.own.value?.draft.targets, [{ target: "japan" }]);
});
