import { freshPage, pass, setHidden } from "./browser.js";

import assert from "node:assert/strict";
import { afterEach, beforeEach, describe, it, mock } from "node:test";
import { useLanguage } from "../../src/deadhand/web/i18n.js";
import { BOT, connect, fakeServer, person, update } from "./server.js";

const PING = { type: "ping" };
let server, connection, leave;

function open(seats, first) {
  leave?.();
  server = fakeServer();
  ({ connection, leave } = connect(server, seats));
  server.socket.tell(first);
}

/** Starts a move. The answer's `outcome` is "waiting", then "done" or the words of the failure. */
function play(version, move = "flip") {
  const attempt = { outcome: "waiting" };
  connection.play(update(version), move).then(
    () => (attempt.outcome = "done"),
    (error) => (attempt.outcome = error.message),
  );
  return attempt;
}

beforeEach(async () => {
  await freshPage();
  mock.method(Math, "random", () => 1);
  open([0], update(4, { reset: true }));
});

afterEach(() => {
  leave();
  leave = undefined;
});

describe("the socket", () => {
  it("has no secret in its address or its first message: the cookie speaks for the player", () => {
    assert.equal(server.socket.address, "ws://table.test/api/rooms/room/socket");
    assert.deepEqual(server.socket.heard, [{ tokens: [] }]);
  });

  it("reconnects after a drop, and is online only once it has the room's state", async () => {
    const seen = [];
    connection.on("change", () => seen.push([connection.online, connection.version]));
    server.socket.hangUp();
    await pass(250);
    server.socket.accept();
    assert.equal(connection.online, false);
    assert.deepEqual(server.sockets[1].heard, [{ tokens: [] }]);
    server.socket.tell(update(7, { reset: true }));
    assert.deepEqual(seen, [
      [false, 4],
      [true, 7],
    ]);
  });

  it("waits twice as long after each failure, up to four seconds, and starts afresh after a success", async () => {
    async function retriesAfter(pause) {
      const count = server.sockets.length;
      server.socket.hangUp();
      await pass(pause - 1);
      assert.equal(server.sockets.length, count);
      await pass(1);
      assert.equal(server.sockets.length, count + 1);
    }
    for (const pause of [250, 500, 1000, 2000, 4000, 4000]) await retriesAfter(pause);
    server.socket.accept();
    server.socket.tell(update(4));
    await retriesAfter(250);
  });

  it("is kept while it answers pings, and given up when it dies without a word", async () => {
    await pass(20_000);
    assert.deepEqual(server.socket.heard.at(-1), PING);
    server.socket.tell({ type: "pong" });
    await pass(19_999);
    assert.equal(connection.online, true);
    await pass(1);
    await pass(6000);
    assert.equal(connection.online, false);
  });

  it("does not hear a socket that it has given up", () => {
    window.dispatchEvent(new window.Event("offline"));
    server.sockets[0].tell(update(9));
    assert.equal(connection.version, 4);
  });

  it("tries at once when the network or the tab comes back", () => {
    server.socket.hangUp();
    window.dispatchEvent(new window.Event("online"));
    assert.equal(server.sockets.length, 2);
    setHidden(true);
    server.socket.hangUp();
    setHidden(false);
    assert.equal(server.sockets.length, 3);
  });

  it("says that an erased room is gone, and does not ask for it again", async () => {
    const gone = mock.fn();
    connection.on("gone", gone);
    server.socket.hangUp(4404);
    await pass(60_000);
    assert.deepEqual([gone.mock.callCount(), server.sockets.length], [1, 1]);
  });

  it("closes for good when the page is left", async () => {
    leave();
    window.dispatchEvent(new window.Event("online"));
    await pass(60_000);
    assert.deepEqual(
      server.sockets.map((socket) => socket.readyState),
      [3],
    );
  });
});

it("runs the mover's clock, stops it during an outage, and then takes the server's word", async () => {
  let now = 0;
  mock.method(performance, "now", () => now);
  const tell = (left) => server.socket.tell(update(5, { room: { clocks: { left: [left, 90], running: 0 } } }));
  const after = (seconds) => ((now += 1000 * seconds), [0, 1].map((seat) => connection.timeLeft(seat)));
  tell(60);
  assert.deepEqual(after(10), [50, 90]);
  for (const pause of [250, 500]) {
    server.socket.hangUp();
    assert.deepEqual(after(100), [50, 90]);
    await pass(pause);
  }
  tell(49);
  assert.deepEqual(after(1), [48, 90]);
});

describe("a move", () => {
  it("carries the version that was on show, and is done only once its news is back", async () => {
    server.socket.tell(update(5));
    const move = play(5, "take 1");
    const [{ line, token, body, answer }] = server.requests;
    assert.deepEqual([line, token, body], ["POST /api/rooms/room/moves", "seat:0", { move: "take 1", version: 5 }]);
    answer();
    await pass();
    assert.equal(move.outcome, "waiting");
    server.socket.tell(update(6));
    await pass();
    assert.equal(move.outcome, "done");
  });

  it("doubts the socket if the news is late", async () => {
    const move = play(4);
    server.requests[0].answer();
    await pass(1499);
    assert.equal(server.socket.heard.length, 1);
    await pass(1);
    assert.deepEqual([move.outcome, server.socket.heard.at(-1)], ["done", PING]);
  });

  it("is refused in the reader's words", async () => {
    useLanguage("ru", { "server.not-your-turn": "Не ваш ход." });
    const move = play(4);
    server.requests[0].refuse(403, "server.not-your-turn");
    await pass();
    assert.equal(move.outcome, "Не ваш ход.");
  });

  it("on a stale version passes in silence if the newer one has arrived", async () => {
    server.socket.tell(update(5));
    const move = play(4);
    assert.equal(server.requests[0].body.version, 4);
    server.requests[0].refuse(409, "server.stale");
    await pass();
    assert.equal(move.outcome, "done");
  });

  it("on a stale version fails, and tests the socket, if nothing newer has arrived", async () => {
    const move = play(4);
    server.requests[0].refuse(409, "server.stale");
    await pass();
    assert.deepEqual([move.outcome, server.socket.heard.at(-1)], ["server.stale", PING]);
  });

  it("whose answer is lost still counts if its news has arrived", async () => {
    const move = play(4);
    server.socket.tell(update(5));
    server.requests[0].lose();
    await pass();
    assert.deepEqual([move.outcome, server.requests.length], ["done", 1]);
  });

  it("that is never answered fails after twenty seconds, and is not sent again", async () => {
    const move = play(4);
    await pass(19_999);
    assert.equal(move.outcome, "waiting");
    await pass(1);
    assert.deepEqual([move.outcome, server.requests.length], ["web.error.unreachable", 1]);
  });

  it("that is tapped twice names one version twice, so only one can be played", async () => {
    const taps = [play(4), play(4)];
    assert.deepEqual(
      server.requests.map(({ body }) => body.version),
      [4, 4],
    );
    server.requests[0].answer();
    server.socket.tell(update(5));
    server.requests[1].refuse(409, "server.stale");
    await pass();
    assert.deepEqual(
      taps.map(({ outcome }) => outcome),
      ["done", "done"],
    );
  });

  it("is explained without the suggestions meant for those who type", async () => {
    useLanguage("en", { full: "That side is full.", suggest: "{why} Try {moves}." });
    const words = connection.explain(update(4), "play G7 1");
    server.requests[0].answer({ refusal: { code: "suggest", args: { why: { code: "full" }, moves: ["pass"] } } });
    assert.equal(await words, "That side is full.");
  });
});

describe("the seats of a device", () => {
  const seats = [person("Ann"), person("Bo"), person("Cy")];

  it("are those that the room says, as they are lost", () => {
    open([1, 2], update(1, { seat: 1, room: { seats } }));
    server.socket.tell(
      update(2, { seat: 1, mine: [1], room: { seats: seats.with(2, { ...person(null), open: true }) } }),
    );
    assert.deepEqual(connection.seats, [1]);
    server.socket.tell(update(3, { seat: null, mine: [], removed: true, room: { seats } }));
    assert.deepEqual([connection.seats, connection.removed, connection.tokenOf(1)], [[], true, null]);
  });

  it("keep a seat that a bot has taken over, to watch from", () => {
    server.socket.tell(update(5, { room: { seats: seats.with(0, BOT) } }));
    assert.deepEqual([connection.seats, connection.people], [[0], []]);
  });

  it("start a waiting clock only once the tab is in sight, and ask once", () => {
    connection.reportSeen();
    setHidden(true);
    server.socket.tell(update(5, { room: { unseen: [0] } }));
    connection.reportSeen();
    assert.equal(server.requests.length, 0);
    setHidden(false);
    connection.reportSeen();
    connection.reportSeen();
    assert.deepEqual(
      server.requests.map(({ line }) => line),
      ["GET /api/rooms/room"],
    );
  });

  it("agree one after another, the proposer first, until the offer is carried", async () => {
    open([0, 1, 2], update(1, { room: { seats } }));
    const agreed = connection.agree("undo", 1);
    server.requests[0].answer({ room: { offer: { kind: "undo" } } });
    await pass();
    server.requests[1].answer({ room: { offer: null } });
    await agreed;
    assert.deepEqual(
      server.requests.map(({ token }) => token),
      ["seat:1", "seat:0"],
    );
  });
});
