import assert from "node:assert/strict";
import { test } from "node:test";
import { capitalize } from "../../../ui/words";
import type { Threat } from "../../../wire.gen";
import { inWords } from "./words";

const threat: Threat = { hunter: "yellow", victim: "red", weapons: 17, ready: 9, builds: 8, needed: 16, armies: 16 };

test("a threat names the weapons needed only where they are not as many as the armies", () => {
  assert.equal(
    inWords(threat, { you: "red", nameOf: capitalize }),
    "Yellow could field 17 weapons. You have 16 armies.",
  );
  assert.equal(
    inWords({ ...threat, needed: 9, oneByOne: true, doubled: true }, { you: "yellow", nameOf: capitalize }),
    "You could field 17 weapons. Red has 16 armies: it takes 9 doubled weapons, fired singly, to wipe Red out.",
  );
});

test("a threat says what is not known", () => {
  assert.equal(
    inWords({ ...threat, atLeast: true, ifSet: true }, { you: "red", nameOf: capitalize }),
    "Yellow could field at least 17 weapons, with a set. You have 16 armies.",
  );
});
