import { freshPage } from "./browser.js";

import assert from "node:assert/strict";
import { beforeEach, it, mock } from "node:test";
import { personCalled } from "../../src/deadhand/web/coach/mistakes/naming.js";
import * as kept from "../../src/deadhand/web/coach/mistakes/notebook.js";
import { noteReview } from "../../src/deadhand/web/coach/mistakes/offer.js";
import { everything, mergeIn } from "../../src/deadhand/web/storage.js";

const slip = (id, kind = "stop", loss = 0.1) => ({ id, kind, loss, played: "flip", position: `at ${id}` });
const game = (id, more) => ({ id, game: "troublez", who: "", ...more });
const all = (book = kept.notebook()) => kept.slipsOf(book, book.games);
const due = () =>
  all()
    .filter(kept.isDue)
    .map(({ id }) => id);
const setTime = (time) => mock.timers.setTime(new Date(time).getTime());

beforeEach(async () => {
  await freshPage();
  mock.timers.reset();
  mock.timers.enable({ apis: ["Date"] });
  setTime("2030-01-31T23:59");
});

it("brings a slip back on later days until the day's first answer is right", () => {
  kept.keep(game("g"), [slip("a"), slip("b", "row", 0.2)]);
  assert.deepEqual(due(), ["b", "a"]);
  kept.noteRight("b", true);
  kept.noteMissed("a");
  kept.noteRight("a", true); // After a reload, or in another tab.
  assert.deepEqual(due(), []);
  setTime("2030-02-01T00:01");
  assert.deepEqual(due(), ["a"]);
  kept.noteRight("a", false); // On the page that has been open since the wrong answer.
  assert.deepEqual(due(), []);
  setTime("2030-02-05T12:00");
  kept.noteRight("a", true);
  setTime("2030-02-06T12:00");
  assert.deepEqual(due(), []);
});

it("counts a game once, and a slip once though two games share it", () => {
  kept.keep(game("g"), [slip("a"), slip("b", "row", 0.5)]);
  kept.noteRight("a", true);
  kept.keep(game("g"), [slip("a"), slip("b", "row", 0.5)]);
  kept.keep(game("played on"), [slip("a"), slip("c")]);
  const book = kept.notebook();
  assert.deepEqual(kept.costs(book, book.games), [
    { kind: "row", count: 1, cost: 0.25 },
    { kind: "stop", count: 2, cost: 0.1 },
  ]);
  assert.deepEqual(due().sort(), ["b", "c"]);
});

it("replaces an entered game that has been mended", () => {
  kept.keep(game("as first typed", { source: "entry 0" }), [slip("a"), slip("typo")]);
  kept.keep(game("mended", { source: "entry 0" }), [slip("a")]);
  assert.deepEqual([kept.notebook().games.length, [...kept.notebook().slips.keys()]], [1, ["a"]]);
});

it("stays within its limits, and gives up solved and old positions first", () => {
  const many = (name, length) => Array.from({ length }, (_, index) => slip(`${name} ${index}`));
  kept.keep(game("old"), many("old", kept.MAX_PUZZLES - 2));
  setTime("2030-02-01T12:00");
  kept.keep(game("solved"), [slip("solved")]);
  kept.noteRight("solved", true);
  kept.keep(game("new"), many("new", 2));
  assert.deepEqual([due().length, kept.notebook().slips.get("solved").position], [kept.MAX_PUZZLES, undefined]);
  for (let n = 0; n < 9; n++) kept.keep(game(`wild ${n}`), many(n, 500));
  assert.ok(kept.notebook().slips.size <= kept.MAX_SLIPS);
  localStorage.clear();
  for (let n = 0; n <= kept.MAX_GAMES; n++) {
    mock.timers.tick(1);
    kept.keep(game(`game ${n}`), []);
  }
  assert.deepEqual([kept.notebook().games.length, kept.notebook().games.at(-1).id], [kept.MAX_GAMES, "game 1"]);
});

it("adds a backup's games, and an older backup unsolves nothing", () => {
  kept.keep(game("g"), [slip("a")]);
  kept.keep(game("h"), [slip("b")]);
  const backup = everything();
  kept.forget("h");
  kept.noteRight("a", true);
  mergeIn(backup);
  assert.deepEqual(due(), ["b"]);
});

it("reads version 1 around damaged parts, and leaves a newer one alone", () => {
  const data = {
    games: { g: { game: "lawn", who: "Ann", time: 1, slips: ["a", "b", "gone"] }, h: null, i: { slips: 3 } },
    slips: { a: { kind: "draw", loss: 0.06, played: "draw troop", position: "text", missed: "2030-01-30" }, b: 7 },
  };
  localStorage.setItem("deadhand.mistakes", JSON.stringify({ version: 1, data }));
  assert.deepEqual(due(), ["a"]);
  assert.deepEqual([" ａｎｎ ", "Bo  b"].map(personCalled), ["Ann", "Bo b"]);
  const newer = JSON.stringify({ version: 2, data });
  localStorage.setItem("deadhand.mistakes", newer);
  kept.keep(game("g"), []);
  assert.equal(localStorage.getItem("deadhand.mistakes"), newer);
  localStorage.clear();
  kept.forget("g"); // So that nothing stays unsaved.
});

it("keeps a review unasked only when it is plain whose it is", () => {
  HTMLElement.prototype.showPopover ??= () => {};
  const review = (names, more) => ({
    room: { game: "troublez", seats: names.map((name) => ({ kind: name === "bot" ? "easy" : "human", name })) },
    keys: ["k0", "k1"],
    witness: null,
    moves: [0, 1].map((seat) => ({ seat, loss: 0.1, slip: slip(`by ${seat}`) })),
    ...more,
  });
  const outcome = (...what) => {
    localStorage.clear();
    noteReview(...what);
    return kept.notebook().games.map(({ who, slips }) => `${who}: ${slips}`);
  };
  assert.deepEqual(outcome(review(["bot", null]), [1]), [": by 1"]);
  assert.deepEqual(outcome(review(["Ann", "Bo"]), [1]), ["Bo: by 1"]);
  assert.deepEqual(outcome(review(["Ann", "Bo"], { witness: 1 }), [0, 1]), ["Bo: by 1"]);
  assert.deepEqual(outcome(review(["Ann", "Bo"]), [0, 1]), []);
  assert.deepEqual(outcome(review(["Ann", "Bo"]), []), []);
  assert.deepEqual(outcome(review(["Ann", "Bo"], { stood_in: [1] }), [1]), []);
  assert.equal(noteReview(review(["bot", "bot"]), []), undefined);
});
