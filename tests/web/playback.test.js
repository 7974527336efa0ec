import { freshPage, pass } from "./browser.js";

import assert from "node:assert/strict";
import { afterEach, beforeEach, it } from "node:test";
import { changeSettings } from "../../src/deadhand/web/settings.js";
import { Playback } from "../../src/deadhand/web/table/playback.js";

const REST_MS = 450;
let visit, playback, drawn, board, positions;

const logged = () => [...playback.log.element.querySelectorAll("li")].map((line) => line.textContent).join(" ");
const key = (name, target = document.body) =>
  target.dispatchEvent(new KeyboardEvent("keydown", { key: name, bubbles: true }));

async function press(...names) {
  for (const name of names) {
    playback.controls.querySelector(`[data-action=${name}]`).click();
    await pass();
  }
}

beforeEach(async () => {
  await freshPage();
  positions = [..."abcd"].map((name) => ({ view: name, events: [{ code: name }] }));
  board = {
    show: ({ view }) => drawn.push(`show ${view}`),
    animate: async (_, { view }) => drawn.push(`animate ${view}`),
  };
  [visit, drawn] = [new AbortController(), []];
  playback = new Playback(board, positions, { names: [], kinds: [] }, visit.signal);
  document.body.append(playback.controls);
});

afterEach(() => visit.abort());

it("acts out one step on, cuts to any other, and keeps the log in step", async () => {
  await press("next", "last", "back");
  assert.deepEqual([drawn, logged()], [["show a", "animate b", "show d", "show c"], "a b c"]);
});

it("can begin at any move, as when another seat is chosen, and at the end if there are fewer", () => {
  const places = [1, 2, 99].map((start) => new Playback(board, positions, {}, visit.signal, start).place);
  assert.deepEqual(
    [places, drawn.slice(1)],
    [
      [1, 2, 3],
      ["show b", "show c", "show d"],
    ],
  );
});

it("is stepped by keys, but not past either end nor from the slider, which has its own", () => {
  key("ArrowLeft");
  key("ArrowRight", playback.controls.querySelector("input"));
  for (const name of ["End", "ArrowRight", "Home"]) key(name);
  assert.deepEqual(drawn, ["show a", "show d", "show a"]);
});

it("plays by itself with a rest after each move, stops at the end, and then starts over", async () => {
  await press("play");
  await pass(REST_MS - 1);
  assert.equal(logged(), "a b");
  await pass(1);
  assert.equal(logged(), "a b c");
  for (let rests = 0; rests < 3; rests++) await pass(REST_MS);
  assert.equal(drawn.length, 4);
  await press("play");
  assert.deepEqual(drawn.slice(4), ["show a", "animate b"]);
});

it("still rests when animation is off", async () => {
  changeSettings({ pace: 0 });
  await press("play");
  await pass(REST_MS / 2 - 1);
  assert.equal(logged(), "a b");
  await pass(1);
  assert.equal(logged(), "a b c");
});

it("does not play twice as fast after a quick restart", async () => {
  await press("play", "first", "play");
  drawn.length = 0;
  await pass(REST_MS);
  assert.deepEqual(drawn, ["animate c"]);
});

for (const [cause, stop] of Object.entries({
  "a second tap": () => press("play"),
  "a step by hand": () => press("back"),
  "leaving the page": () => visit.abort(),
})) {
  it(`is paused by ${cause}`, async () => {
    await press("play");
    await stop();
    drawn.length = 0;
    await pass(REST_MS);
    assert.deepEqual(drawn, []);
  });
}
