import { freshPage } from "./browser.js";

import assert from "node:assert/strict";
import { beforeEach, it } from "node:test";
import * as gestures from "../../src/deadhand/web/boards/lawn/gestures.js";
import { sceneOf, tapping } from "./scenes.js";

beforeEach(freshPage);

const taps = (state, spots) => tapping(gestures, state, ...spots.split(" "));

/** Seat 0's view at one step. Lane 1 is eaten. */
function at(step, moves, maySpecial = true) {
  const lanes = [1, null, null].map((owner) => ({ owner, sides: [] }));
  return {
    view: { seat: 0, players: 2, step, lanes, legal_moves: moves },
    insights: { may_play_special: [maySpecial] },
  };
}

const PLAYS = {
  "play G7 2": "hand:G7 lane:2",
  "play G7 3": "hand:G7 lane:3",
  "play G10 2": "hand:G10 lane:2",
  "play FOG 3": "hand:FOG lane:3",
  "play PLANTERN": "hand:PLANTERN lantern",
  "play SHOVEL Y1": "hand:SHOVEL card:Y1",
  "play GLOVE Y1 2": "hand:GLOVE card:Y1 lane:2",
  "play GLOVE POOL 2": "hand:GLOVE card:POOL lane:2",
  "play BARROW O4 3": "hand:BARROW card:O4 lane:3",
  "play BARROW O4 discard": "hand:BARROW card:O4 discards",
};
const playing = at("play", Object.keys(PLAYS));

for (const [move, spots] of Object.entries(PLAYS)) {
  it(`makes ${move} with ${spots}`, () => assert.deepEqual(taps(playing, spots), { move }));
}

it("claims, declines, passes and draws with one tap", () => {
  const spots = { "claim 2": "brain:2", done: "done", pass: "pass", "draw special": "deck:special" };
  for (const [move, spot] of Object.entries(spots))
    assert.deepEqual(taps(at("any", Object.keys(spots)), spot), { move });
});

it("returns a card only to its own deck", () => {
  const returning = at("return", ["return G7", "return FOG"]);
  assert.deepEqual(taps(returning, "hand:G7 deck:troop"), { move: "return G7" });
  assert.deepEqual(taps(returning, "hand:FOG deck:special"), { move: "return FOG" });
  assert.deepEqual(taps(returning, "hand:FOG deck:troop"), { refusal: "board.lawn.own-deck" });
});

it("puts a card down at a second tap, with all that it was aimed at", () => {
  assert.deepEqual(taps(playing, "hand:G7 hand:G7"), { path: [] });
  assert.deepEqual(taps(playing, "hand:GLOVE card:Y1 card:Y1"), { path: ["hand:GLOVE"] });
  assert.deepEqual(taps(playing, "hand:GLOVE card:Y1 hand:GLOVE"), { path: [] });
});

it("lets a player choose another card or another target", () => {
  assert.deepEqual(taps(playing, "hand:G7 hand:G10 lane:2"), { move: "play G10 2" });
  assert.deepEqual(taps(playing, "hand:GLOVE card:Y1 card:POOL lane:2"), { move: "play GLOVE POOL 2" });
  assert.deepEqual(taps(playing, "hand:GLOVE card:Y1 hand:G7"), { path: ["hand:G7"] });
});

it("lights only the spots that lead on", () => {
  assert.deepEqual([...sceneOf(gestures, playing, ["hand:BARROW", "card:O4"]).lit], ["lane:3", "discards"]);
});

it("asks the server about the move that a wrong tap was meant to make", () => {
  assert.equal(taps(playing, "hand:G7 lane:1").attempt, "play G7 1");
  assert.equal(taps(playing, "hand:GLOVE card:Y1 lane:1").attempt, "play GLOVE Y1 1");
  assert.equal(taps(playing, "hand:GLOVE card:O4").attempt, "play GLOVE O4 2");
  assert.equal(taps(playing, "hand:BARROW card:Y1").attempt, "play BARROW Y1 discard");
  assert.equal(taps(playing, "deck:troop").attempt, "draw troop");
  assert.deepEqual(taps(playing, "hand:DAVE"), { path: ["hand:DAVE"], attempt: "play DAVE 2" });
});

it("tells a tool without a target from one that the limit on specials bars", () => {
  assert.equal(taps(at("play", ["play G7 2"]), "hand:SHOVEL").refusal, "board.lawn.no-target");
  assert.match(taps(at("play", ["play G7 2"], false), "hand:SHOVEL").attempt, /^play SHOVEL /);
});

it("lets a player who is not to move look at cards, and tries nothing", () => {
  assert.deepEqual(taps(at("play", []), "hand:G7"), { path: ["hand:G7"] });
  assert.deepEqual(taps(at("play", []), "deck:troop"), {});
  assert.equal(taps(at("play", []), "card:FOG").about.topic, "FOG");
});

it("takes a number key for a lane while a card is in the air, and else for its brain", () => {
  const key = (...path) => gestures.shortcut(2, sceneOf(gestures, playing, path));
  assert.deepEqual([key(), key("hand:G7"), key("hand:GLOVE", "card:Y1")], ["brain:2", "lane:2", "lane:2"]);
});

it("plays a forced move and eats a sure brain only when each is switched on", () => {
  const automatic = (step, moves, settings) => gestures.automatic(at(step, moves).view, settings);
  assert.equal(automatic("draw", ["draw troop"], { autoForced: true }), "draw troop");
  assert.equal(automatic("draw", ["draw troop"], { autoClaim: true }), undefined);
  assert.equal(automatic("draw", ["draw troop", "draw special"], { autoForced: true }), undefined);
  assert.equal(automatic("claim", ["done", "claim 2"], { autoClaim: true }), "claim 2");
  assert.equal(automatic("claim", ["done", "claim 2"], { autoForced: true }), undefined);
});

it("leaves a forced draw to the player while they can ask for a take-back", () => {
  const [draw, pass] = [
    { step: "draw", legal_moves: ["draw troop"] },
    { step: "play", legal_moves: ["pass"] },
  ];
  const played = (mayTakeBack) =>
    [draw, pass].map((view) => gestures.automatic(view, { autoForced: true, mayTakeBack }));
  assert.deepEqual(played(false), ["draw troop", "pass"]);
  assert.deepEqual(played(true), [undefined, "pass"]);
});
