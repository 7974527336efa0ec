import { freshPage, pass } from "./browser.js";

import assert from "node:assert/strict";
import { beforeEach, describe, it } from "node:test";
import { fetchReview } from "../../src/deadhand/web/net/coach.js";
import { call, post } from "../../src/deadhand/web/net/http.js";
import { fetchReplay } from "../../src/deadhand/web/net/rooms.js";
import { guarded } from "../../src/deadhand/web/ui/controls.js";
import { fakeServer } from "./server.js";

let server;

beforeEach(async () => {
  await freshPage();
  server = fakeServer();
});

it("reads a long replay page by page", async () => {
  const replay = fetchReplay("room", 1, 0);
  server.requests[0].answer({ total: 3, positions: ["a", "b"] });
  await pass();
  server.requests[1].answer({ total: 3, positions: ["c"] });
  assert.deepEqual((await replay).positions, ["a", "b", "c"]);
  assert.equal(server.requests[1].line, "GET /api/rooms/room/replay?seat=1&game=0&start=2");
});

it("sends a change again under the same key when its answer is lost, but not for ever", async () => {
  const [sitting, hopeless] = [post("/seats"), assert.rejects(post("/seats"), /unreachable/)];
  for (const request of server.requests) request.lose();
  await pass(300);
  server.requests[2].answer({ seat: 1 });
  server.requests[3].lose();
  await pass(1500);
  server.requests[4].lose();
  assert.deepEqual(await sitting, { seat: 1 });
  await hopeless;
  const [one, other, ...repeats] = server.requests.map(({ key }) => key);
  assert.notEqual(one, other);
  assert.deepEqual(repeats, [one, other, other]);
});

it("counts a room as deleted if the lost first request has erased it", async () => {
  const deleting = call("DELETE", "/room");
  server.requests[0].lose();
  await pass(300);
  server.requests[1].refuse(404, "server.no-room");
  await assert.doesNotReject(deleting);
});

it("ignores a second tap on a button until the first is answered", async () => {
  const button = document.createElement("button");
  button.onclick = guarded(() => fetchReplay("room", 0, null));
  button.click();
  button.click();
  assert.equal(server.requests.length, 1);
  server.requests[0].answer({ total: 0, positions: [] });
  await pass();
  button.click();
  assert.equal(server.requests.length, 2);
});

describe("a review", () => {
  const START = { type: "start", total: 1 };

  /** The events arrive a byte at a time. */
  function review(events, onProgress = () => {}) {
    const reading = fetchReview("room", null, new AbortController().signal, onProgress);
    const bytes = Buffer.from(events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join(""));
    server.requests[0].respond(new Response(ReadableStream.from([...bytes].map((byte) => Uint8Array.of(byte)))));
    return reading;
  }

  it("is put together wherever the network cuts it", async () => {
    const [move, counts] = [{ type: "move", name: "小明" }, []];
    const { moves } = await review([START, move, { type: "review" }], ({ done }) => counts.push(done));
    assert.deepEqual([moves, counts], [[move], [0, 1]]);
  });

  it("fails with the server's reason", () =>
    assert.rejects(review([START, { type: "error", error: { code: "too-slow" } }]), /too-slow/));

  it("fails if it breaks off", () => assert.rejects(review([START]), /web.error.unreachable/));
});
