import { freshPage, pass } from "./browser.js";

import assert from "node:assert/strict";
import { beforeEach, it } from "node:test";
import { Session } from "../../src/deadhand/web/coach/entry/session.js";
import { entryOf, keepEntry } from "../../src/deadhand/web/coach/entry/shelf.js";
import { fakeServer } from "./server.js";

const ENTRY = { game: "troublez", names: ["", ""], seat: 0, options: {}, hand: [], moves: ["p1 flip R3"] };
let server, session;

function follow() {
  const request = server.requests.at(-1);
  request.answer({ moves: request.body.entry.moves });
}

beforeEach(async () => {
  await freshPage();
  server = fakeServer();
  session = new Session(keepEntry(ENTRY), () => {});
  const opened = session.refresh();
  follow();
  await opened;
});

for (const status of [400, 413, 422])
  it(`takes back a change that is refused with ${status}, and says why`, async () => {
    const refused = assert.rejects(session.splice(1, 0, "p1 flip R4"), /too-long/);
    server.requests.at(-1).refuse(status, "too-long");
    await pass();
    follow();
    await refused;
    assert.deepEqual([entryOf(session.id), session.entry, session.fault], [ENTRY, ENTRY, null]);
  });

for (const status of [null, 429, 503])
  it(`keeps a change whose answer is ${status ?? "lost"}`, async () => {
    const changed = session.splice(1, 0, "p1 flip R4");
    if (status) server.requests.at(-1).refuse(status, "busy");
    else server.requests.at(-1).lose();
    await changed;
    assert.deepEqual(entryOf(session.id).moves, ["p1 flip R3", "p1 flip R4"]);
    assert.ok(session.fault);
  });
