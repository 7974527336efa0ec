import { freshPage, pass } from "./browser.js";

import assert from "node:assert/strict";
import { beforeEach, describe, it } from "node:test";
import { fetchReview } from "../../src/deadhand/web/net/coach.js";
import { acceptToken, fetchReplay } from "../../src/deadhand/web/net/rooms.js";
import { rememberTokens, tokensOf } from "../../src/deadhand/web/net/tokens.js";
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

it("keeps a token from a link only if it opens a seat, in place of that seat's old one", async () => {
  rememberTokens("room", [{ seat: 1, token: "old" }]);
  const answers = ["new", "revoked", "двое слов"].map((token) => acceptToken("room", token));
  server.requests[0].answer({ seat: 1 });
  server.requests[1].answer({ seat: null });
  assert.deepEqual(await Promise.all(answers), [true, false, false]);
  assert.deepEqual(tokensOf("room"), [{ seat: 1, token: "new" }]);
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
