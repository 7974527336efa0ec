import { freshPage } from "./browser.js";

import assert from "node:assert/strict";
import { beforeEach, it } from "node:test";
import * as gestures from "../../src/deadhand/web/boards/troublez/gestures.js";
import { sceneOf, tapping } from "./scenes.js";

beforeEach(freshPage);

const taps = (state, spots) => tapping(gestures, state, ...spots.split(" "));

/** The view of seat 1, of three, at one step. */
function at(step, moves, more) {
  return { view: { seat: 1, to_act: 1, players: 3, step, effects: [], legal_moves: moves, ...more } };
}

const STEPS = {
  flip: { flip: "deck", "take 2": "take:2", "horde 3": "pile:1:3", "horde run": "run:1" },
  place: { "place 1": "row:1", "place 3": "row:3", "cover 2 G4": "card:2:G4", "cover 3 G4": "card:3:G4" },
  effects: { "axe 3": "pile:1:3", "net 3 p1": "pile:0:3", "net 3 p3": "pile:2:3", "shotgun 3": "aim:3" },
  hordes: { "horde 5": "pile:1:5", done: "done" },
};

for (const [step, moves] of Object.entries(STEPS)) {
  for (const [move, spot] of Object.entries(moves)) {
    it(`makes ${move} with ${spot}`, () => assert.deepEqual(taps(at(step, Object.keys(moves)), spot), { move }));
  }
}

it("asks the server about the move that a wrong tap was meant to make", () => {
  const meant = {
    "row:2": "place 2",
    deck: "flip",
    "take:1": "take 1",
    "card:2:G4": "cover 2 G4",
    "pile:1:4": "horde 4",
  };
  for (const [spot, attempt] of Object.entries(meant))
    assert.deepEqual(taps(at("place", ["place 1"]), spot), { attempt });
});

it("takes no tap on a rival's stock for a horde", () => {
  for (const spot of ["pile:0:4", "run:2"]) assert.deepEqual(taps(at("flip", ["flip"]), spot), {});
});

it("takes a tap on a pile for the action card that could reach it", () => {
  const waiting = (...effects) => at("effects", ["shotgun 1"], { effects });
  assert.deepEqual(taps(waiting("AXE", "NET"), "pile:1:2"), { attempt: "axe 2" });
  assert.deepEqual(taps(waiting("NET", "SHOTGUN"), "pile:2:2"), { attempt: "net 2 p3" });
  assert.deepEqual(taps(waiting("SHOTGUN"), "pile:2:2"), { refusal: "board.troublez.aim" });
});

it("says what a card does to a player who is not to move, and tries nothing", () => {
  const watching = at("place", [], { flipped: "R1" });
  const topics = ["flipped", "card:1:G4", "card:1:AXE", "effect:NET"].map((spot) => taps(watching, spot).about.topic);
  assert.deepEqual(topics, ["rows", "rows", "AXE", "NET"]);
  for (const spot of ["deck", "row:1", "pile:1:3"]) assert.deepEqual(taps(watching, spot), {});
});

it("takes a number key for what the step asks", () => {
  const key = (step, ...effects) => gestures.shortcut(2, sceneOf(gestures, at(step, [], { effects })));
  const keys = [key("place"), key("flip"), key("effects", "AXE"), key("effects", "AXE", "SHOTGUN")];
  assert.deepEqual(keys, ["row:2", "take:2", "pile:1:2", "aim:2"]);
});

it("plays a forced move when that is switched on, but never a flip", () => {
  const automatic = (moves, autoForced = true) => gestures.automatic({ legal_moves: moves }, { autoForced });
  assert.equal(automatic(["place 1"]), "place 1");
  assert.equal(automatic(["place 1"], false), undefined);
  assert.equal(automatic(["place 1", "place 2"]), undefined);
  assert.equal(automatic(["flip"]), undefined);
});
