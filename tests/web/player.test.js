import { freshPage, pass } from "./browser.js";

import assert from "node:assert/strict";
import { beforeEach, it } from "node:test";
import { oldTokens } from "../../src/deadhand/web/net/tokens.js";
import { save } from "../../src/deadhand/web/storage.js";
import { fakeServer } from "./server.js";

let server, player;
let loads = 0;

beforeEach(async () => {
  await freshPage();
  server = fakeServer();
  player = await import(`../../src/deadhand/web/net/player.js?load=${loads++}`);
});

const store = (...ids) =>
  save(
    "rooms",
    ids.map((id) => ({ id, keys: [{ seat: 0, token: `of-${id}` }] })),
  );

async function answer(...answers) {
  for (const data of answers) {
    await pass();
    server.requests.at(-1).answer(data);
  }
  await pass();
}

it("gets its cookie once a page load, and then has its old tokens adopted, 200 at a time", async () => {
  store(...Array.from({ length: 201 }, (_, n) => `room${n}`));
  const both = Promise.all([player.introduce(), player.introduce()]);
  await answer({}, {}, {});
  await both;
  assert.deepEqual(
    server.requests.map(({ body }) => body.rooms?.length),
    [undefined, 200, 1],
  );
  assert.deepEqual(server.requests[2].body.rooms, [{ id: "room200", token: "of-room200" }]);
});

it("tries again after an introduction that failed", async () => {
  const first = assert.rejects(player.introduce());
  await pass();
  server.requests[0].refuse(429, "server.too-fast");
  await first;
  const second = player.introduce();
  await answer({});
  await second;
  assert.equal(server.requests.length, 2);
});

it("reads every page of its games, and forgets an old token only once its game is among them", async () => {
  store("a", "b", "elsewhere");
  const rooms = player.playerRooms();
  await answer({}, { adopted: ["a", "b"] }, { rooms: [{ id: "a", updated: 9.5 }], more: true });
  assert.equal(oldTokens().length, 3);
  assert.equal(server.requests.at(-1).line, "GET /api/player/rooms?before=9.5");
  await answer({ rooms: [{ id: "b" }], more: false });
  assert.deepEqual(
    (await rooms).map(({ id }) => id),
    ["a", "b"],
  );
  assert.deepEqual(oldTokens(), [{ id: "elsewhere", token: "of-elsewhere" }]);
});

it("says whether the tokens of a link open a seat, and stores none of them", async () => {
  const good = player.acceptTokens("room", ["new", "двое слов"]);
  await answer({}, { adopted: ["room"] });
  assert.deepEqual(server.requests[1].body.rooms, [{ id: "room", token: "new" }]);
  const revoked = player.acceptTokens("room", ["revoked"]);
  await answer({ adopted: [] });
  assert.deepEqual(
    [await good, await revoked, await player.acceptTokens("room", [""]), oldTokens()],
    [true, false, false, []],
  );
});
