import { freshPage } from "./browser.js";

import assert from "node:assert/strict";
import { beforeEach, it } from "node:test";
import { climbOf, count, playAgain, resultOf, startRoom, stepNow } from "../../src/deadhand/web/setup/matched.js";
import { everything, mergeIn, save } from "../../src/deadhand/web/storage.js";

const made = [];
globalThis.navigator ??= window.navigator;

beforeEach(async () => {
  await freshPage();
  globalThis.fetch = async (path, { body } = {}) => {
    if (path === "/api/rooms") made.push(JSON.parse(body));
    return Response.json({ id: `room-${made.length}`, rooms: [], adopted: [] });
  };
});

/** The room that the server has last been asked for. */
function lastRoom() {
  const { seats, ...request } = made.at(-1);
  return { ...request, id: `room-${made.length}`, seats: seats.map((kind) => ({ kind })), outcome: null };
}

async function begin(seats = ["human", "matched"], more = {}) {
  await startRoom({ game: "lawn", seats, ...more }, [{ seat: 0, name: "" }]);
  return lastRoom();
}

function ended(room, own, scores = [0, 0]) {
  return { ...room, outcome: { results: [own, { won: "lost", shared: "shared" }[own] ?? "won"], scores } };
}

async function play(...results) {
  for (const result of results) count(ended(await begin(), result), [0]);
}

it("goes up after a win, down after a loss or giving up, and stays after a shared win", async () => {
  await play("won", "won", "lost", "shared", "resigned", "timeout");
  assert.deepEqual(climbOf("lawn"), [3, 4, 5, 4, 4, 3, 2]);
  assert.equal(stepNow("troublez"), 3);
  assert.equal((await begin()).seats[1].kind, "matched@strength=2");
});

it("stays on the ladder, and keeps its step though old games are forgotten", async () => {
  await play(...Array(4).fill("lost"));
  assert.equal(stepNow("lawn"), 1);
  await play(...Array(110).fill("won"));
  for (let abandoned = 0; abandoned < 110; abandoned++) await begin();
  assert.deepEqual(climbOf("lawn"), Array(101).fill(10));
});

it("counts a room once, whatever a reload, a second tab or a take-back of its ending shows", async () => {
  const room = await begin();
  const first = count(ended(room, "lost"), [0]);
  assert.deepEqual([count(ended(room, "lost"), [0]), count(room, [0])], [first, null]);
  assert.deepEqual(count(ended(room, "won"), [0]), first);
  assert.deepEqual(climbOf("lawn"), [3, 2]);
});

it("does not count an unfinished match, an imported record, a spectator's view or a table with a friend", async () => {
  const room = await begin(["human", "matched"], { games: 3 });
  const shared = await begin(["human", "human", "matched"]);
  const answers = [
    count({ ...room, outcomes: [ended(room, "won").outcome] }, [0]),
    count(ended({ ...room, id: "imported" }, "won"), [0]),
    count(ended(room, "won"), []),
    count(ended(shared, "won"), [0]),
  ];
  assert.deepEqual([answers, climbOf("lawn")], [[null, null, null, null], [3]]);
});

it("learns nothing from a late win over a lower step, but does from a loss to it", async () => {
  const [one, other] = [await begin(), await begin()];
  await play("won", "won");
  count(ended(one, "won"), [0]);
  count(ended(other, "lost"), [0]);
  assert.deepEqual(climbOf("lawn"), [3, 4, 5, 5, 4]);
});

it("goes by the reader's place among several bots", async () => {
  const room = await begin(["human", ...Array(4).fill("matched")]);
  const result = (score) => resultOf(ended(room, "lost", [score, 40, 30, 20, 10]), [0]);
  assert.deepEqual([35, 25, 15].map(result), [1, 0, -1]);
});

it("plays again by the same rules at the new step, with the next seat to start", async () => {
  const terms = { options: { first: 2, claims: "end" }, games: 3, clock: { seconds: 60 }, hints: true };
  const room = await begin(["human", "matched", "easy"], terms);
  count(ended(room, "won"), [0]);
  await playAgain(room, 0);
  const seats = ["human", "matched@strength=4", "easy"];
  assert.deepEqual(made.at(-1), { ...terms, game: "lawn", seats, options: { first: 0, claims: "end" } });
  assert.equal(count(ended(lastRoom(), "won"), [0]).to, 5);
});

it("takes a backup's games in with those here, and the latest gives the step", async () => {
  await play("won");
  const backup = everything();
  await play("won");
  mergeIn(backup);
  assert.deepEqual(climbOf("lawn"), [3, 4, 5]);
  localStorage.clear();
  await begin();
  mergeIn(backup);
  assert.deepEqual(climbOf("lawn"), [3, 4]);
});

it("opens version 1 of its storage, and passes over what is damaged", () => {
  const sound = { begun: 1, counted: { at: 2, from: 6, to: 7, result: 1 } };
  save("matched", { lawn: { sound, a: null, b: { begun: 3, counted: { at: 4, from: 7, to: 70 } } }, troublez: 5 });
  assert.deepEqual([climbOf("lawn"), climbOf("troublez")], [[6, 7], [3]]);
});
