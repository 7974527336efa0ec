import { freshPage, pass, setHidden } from "./browser.js";

import assert from "node:assert/strict";
import { afterEach, beforeEach, describe, it } from "node:test";
import { changeSettings } from "../../src/deadhand/web/settings.js";
import { Feed } from "../../src/deadhand/web/table/feed.js";
import { Presenter } from "../../src/deadhand/web/table/presenter.js";
import { BOT, connect, fakeServer, person, update } from "./server.js";

const ANIMATION_MS = 1000;
let server, leave, presenter, feed;
/** What the board was told, as "show 4/0" for version 4 from seat 0; the log's codes; the version at rest. */
let drawn, logged, atRest;

async function sit(seats, firstUpdates, secretHands = true) {
  server = fakeServer();
  const visit = connect(server, seats);
  leave = visit.leave;
  feed = new Feed(visit.connection);
  presenter = new Presenter(visit.connection, feed, secretHands);
  [drawn, logged] = [[], []];
  const codes = (events) => events.map(({ code }) => code);
  const board = {
    show: ({ view, readOnly }) => drawn.push(`${readOnly ? "watch" : "show"} ${view.name}`),
    animate(_, { view }) {
      drawn.push(`animate ${view.name}`);
      return new Promise((resolve) => setTimeout(resolve, ANIMATION_MS * presenter.pace));
    },
  };
  const log = { show: (events) => (logged = codes(events)), add: (events) => logged.push(...codes(events)) };
  presenter.run({ board, log, surface: document.body, notes: () => [], settled: (frame) => (atRest = frame?.version) });
  await send(...firstUpdates);
}

async function send(...updates) {
  server.socket.tell(...updates);
  await pass();
}

beforeEach(freshPage);
afterEach(() => leave());

describe("one player", () => {
  beforeEach(() => sit([0], [update(1, { reset: true })]));

  it("sees quick moves one after another, each logged only once it has been acted out", async () => {
    await send(update(2), update(3));
    assert.deepEqual([drawn, logged, atRest], [["show 1/0", "animate 2/0"], ["move-1"], undefined]);
    assert.deepEqual([presenter.frame.version, feed.backlog], [2, 1]);
    await pass(ANIMATION_MS);
    assert.deepEqual([drawn.at(-1), logged], ["animate 3/0", ["move-1", "move-2"]]);
    await pass(ANIMATION_MS);
    assert.deepEqual([logged.length, atRest], [3, 3]);
  });

  it("gets a cut and a new log after an undo or a reconnection", async () => {
    await send(update(2, { reset: true, events: [{ code: "dealt" }] }));
    assert.deepEqual([drawn.at(-1), logged, atRest], ["show 2/0", ["dealt"], 2]);
  });

  it("is not disturbed by a change of the room in which nothing was played", async () => {
    await send(update(1, { revision: 2, events: [] }));
    assert.deepEqual([drawn, presenter.frame.revision], [["show 1/0"], 2]);
  });

  it("can skip to the present with no line of the log lost, and then has the usual pace again", async () => {
    await send(update(2), update(3), update(4), update(5));
    presenter.skip();
    await pass(ANIMATION_MS);
    await pass();
    assert.deepEqual(drawn.slice(2), ["show 3/0", "show 4/0", "animate 5/0"]);
    assert.deepEqual([logged.length, atRest, presenter.pace], [5, 5, 1]);
  });

  it("keeps the usual pace after a skip with nothing to skip", () => {
    presenter.skip();
    assert.equal(presenter.pace, 1);
  });

  it("is hurried only while behind and on their own clock", async () => {
    const running = (seat) => ({ room: { clocks: { running: seat } } });
    changeSettings({ pace: 2 });
    await send(update(2, running(1)), update(3, running(1)));
    assert.equal(presenter.pace, 2);
    await send(update(4, running(0)));
    assert.equal(presenter.pace, 0.6);
    await pass(2 * ANIMATION_MS);
    await pass(0.6 * ANIMATION_MS);
    assert.deepEqual([presenter.frame.version, presenter.pace], [4, 2]);
  });

  it("waits for no animation while the tab is hidden", async () => {
    await send(update(2), update(3));
    setHidden(true);
    await pass();
    assert.deepEqual([drawn.at(-1), atRest], ["show 3/0", 3]);
  });

  it("goes on as a spectator when their seat is freed", async () => {
    await send(update(2, { seat: null, mine: [], reset: true }));
    assert.equal(drawn.at(-1), "watch 2/null");
  });

  it("is shown nothing more after leaving the page", async () => {
    await send(update(2), update(3));
    leave();
    await pass(ANIMATION_MS);
    assert.deepEqual(drawn, ["show 1/0", "animate 2/0"]);
  });
});

it("shows nothing of a lobby", async () => {
  await sit([0], [update(0, { view: null, reset: true })]);
  assert.deepEqual(drawn, []);
});

describe("two people at one device", () => {
  const seats = [person("Ann"), person("Bo")];
  const both = (version, toAct, more) =>
    [0, 1].map((seat) => update(version, { seat, room: { seats, to_act: toAct }, ...more }));
  const cover = () => document.querySelector(".cover");

  async function uncover() {
    cover().querySelector("button").click();
    await pass();
  }

  it("each see their hand only after lifting the cover, which follows a last look at the move", async () => {
    await sit([0, 1], both(1, 1, { reset: true }));
    assert.deepEqual(drawn, []);
    await uncover();
    await send(...both(2, 0));
    await pass(ANIMATION_MS);
    await pass(699);
    assert.equal(cover(), null);
    await pass(1);
    assert.deepEqual([drawn, logged, atRest], [["show 1/1", "animate 2/1"], [], undefined]);
    await uncover();
    assert.deepEqual([drawn.at(-1), logged, atRest, cover()], ["show 2/0", ["move-1", "move-2"], 2, null]);
  });

  it("see no hand when a move is undone under the cover, until the one whose turn it is again asks", async () => {
    await sit([0, 1], both(1, 1, { reset: true }));
    const before = cover();
    await send(...both(2, 0, { reset: true }));
    assert.deepEqual([drawn, presenter.seat, cover() === before], [[], 0, true]);
    await uncover();
    assert.deepEqual([drawn, cover()], [["show 2/0"], null]);
  });

  it("stay under the cover through a reconnection", async () => {
    await sit([0, 1], both(1, 1, { reset: true }));
    await send(...both(1, 1, { reset: true }));
    assert.deepEqual([drawn, presenter.seat], [[], 1]);
    await uncover();
    assert.deepEqual([drawn, atRest], [["show 1/1"], 1]);
  });

  it("keep the last one's hand covered when the other resigns to a bot", async () => {
    await sit([0, 1], both(1, 1, { reset: true }));
    await send(...both(2, 1, { room: { seats: [seats[0], BOT, BOT], to_act: 1 } }));
    assert.deepEqual([drawn, presenter.seat], [[], 0]);
  });

  it("have the cover lifted when a resignation ends the game", async () => {
    await sit([0, 1], both(1, 1, { reset: true }));
    await send(...both(2, null, { view: { is_over: true } }));
    assert.deepEqual([drawn, cover(), atRest], [["show 2/1"], null, 2]);
  });

  it("start the next game of a match under the cover", async () => {
    await sit([0, 1], both(1, null, { reset: true, view: { is_over: true } }));
    await send(...both(2, 0, { reset: true }));
    assert.deepEqual(drawn, ["show 1/0"]);
    await uncover();
    assert.equal(drawn.at(-1), "show 2/0");
  });

  it("need no cover in a game without secret hands", async () => {
    await sit([0, 1], both(1, 0, { reset: true }), false);
    await send(...both(2, 1));
    await pass(ANIMATION_MS);
    assert.deepEqual([drawn, cover()], [["show 1/0", "animate 2/0", "show 2/1"], null]);
  });
});
