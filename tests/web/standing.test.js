/** Lists, banners and endings word what the room says, in the English of the real catalogue. */

import { freshPage, pass } from "./browser.js";

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { afterEach, beforeEach, describe, it } from "node:test";
import { standing } from "../../src/deadhand/web/boards/troublez/ending.js";
import { element, h } from "../../src/deadhand/web/dom.js";
import { setPlayers, useLanguage } from "../../src/deadhand/web/i18n.js";
import { isUrgent, pressing, progress } from "../../src/deadhand/web/pages/room-list.js";
import { banner } from "../../src/deadhand/web/table/bar.js";
import { noteEndingSeen } from "../../src/deadhand/web/table/endings-seen.js";
import { disclosures, seatChanges } from "../../src/deadhand/web/table/notices.js";
import { scoreSheet } from "../../src/deadhand/web/table/score-sheet.js";
import { seatNotes } from "../../src/deadhand/web/table/seat-notes.js";
import { BOT, connect, fakeServer, person, update } from "./server.js";

const ENGLISH = Object.fromEntries(
  ["web", "server", "game"].flatMap((area) => {
    const text = readFileSync(new URL(`../../src/deadhand/text/catalogue/${area}.toml`, import.meta.url), "utf8");
    return [...text.matchAll(/^\[(.+)\]\r?\nen = (".*")/gm)].map(([, code, words]) => [
      `${area}.${code}`,
      JSON.parse(words),
    ]);
  }),
);
const message = (code, args) => ({ code, args });
const awaiting = (what, seats, optional = []) => ({
  what,
  seats,
  optional,
  words: message(`server.awaiting.${what}`, { seats }),
});
const PAIR = [person("Ann"), person("Bo")];
const REPLACED = [...PAIR, { ...BOT, name: "Cy" }];
const ON_TIME = {
  cause: "timeout",
  scores: [10, 2],
  results: ["timeout", "won"],
  words: message("game.sentences", { parts: [message("game.timeout", { seat: 0 }), message("game.won", { seat: 1 })] }),
};

beforeEach(async () => {
  await freshPage();
  useLanguage("en", ENGLISH);
  setPlayers({ names: ["Ann", "Bo", "Cy"], you: 0 });
});

describe("a list of games", () => {
  const usual = { id: "room", status: "over", seats: PAIR, standing: ["away", "away"], mine: [1], updated: 0 };
  const room = (facts) => ({ ...usual, awaiting: null, outcome: null, clock: null, clocks: null, ...facts });
  const line = (facts) => progress(room(facts)).split(" · ").at(-1);
  const played = (scores, results) => ({ cause: "played", scores, results });
  const going = (facts) => ({ status: "playing", awaiting: awaiting("move", [1]), ...facts });

  it("gives the cause of a win on time, and not the loser's lead as its score", () => {
    assert.match(line({ outcome: ON_TIME }), /^Ann .*time\. You win!$/);
  });

  it("keeps scores in the order of the names", () => {
    assert.equal(line({ outcome: { ...played([2, 10], ["lost", "won"]), words: ON_TIME.words } }), "You won (2–10).");
  });

  it("does not give a stand-in's win to someone who resigned", () => {
    const outcome = {
      ...played([1, 2, 30], ["lost", "lost", "resigned"]),
      words: message("game.stand-in-won", { number: 3 }),
    };
    assert.equal(line({ seats: REPLACED, mine: [2], outcome }), "You resigned (1–2–30).");
  });

  it("shows the time left, an open offer, a wait between games and a lost seat", () => {
    assert.equal(line(going({ clocks: { left: [5, 93_600], running: 1 } })), "To move: you. 1 d 2 h left.");
    assert.equal(line(going({ awaiting: awaiting("undo", [1]) })), "A take-back is waiting for you.");
    assert.match(
      line({ status: "between", outcomes: [ON_TIME], awaiting: awaiting("next", [0]) }),
      /time.*waiting for Ann/,
    );
    assert.match(
      line(going({ standing: ["away", "lent"], awaiting: awaiting("move", [0]) })),
      /^Your seat: lent to a bot/,
    );
    assert.equal(line(going({ mine: [], removed: true })), ENGLISH["server.removed"]);
  });

  it("calls for the reader when a person waits for them, but not for a bot's move in their old seat", () => {
    const cases = [
      going(),
      { awaiting: awaiting("rematch", [1]) },
      going({ standing: ["bot", "away"] }),
      going({ standing: ["away", "resigned"] }),
    ];
    assert.deepEqual(cases.map(room).map(isUrgent), [true, true, false, false]);
  });

  it("puts first on the front page who waits, then a game that ended unseen, until its ending has been shown", () => {
    const solo = { standing: ["bot", "away"] };
    const rooms = [going({ id: "bot", ...solo }), { id: "done", ...solo }, { id: "lost" }, going({ id: "friend" })].map(
      room,
    );
    const shown = () => pressing(rooms).map(({ id }) => id);
    assert.deepEqual(shown(), ["friend", "lost", "bot"]);
    noteEndingSeen("lost");
    assert.deepEqual(shown(), ["friend", "bot"]);
  });
});

describe("the table", () => {
  let server, connection, leave;
  afterEach(() => leave());

  /** Answers the banner's words, and its buttons by name. */
  function sit(mine, room, more) {
    server = fakeServer();
    ({ connection, leave } = connect(server, mine));
    server.socket.tell(update(1, { room: { status: "playing", seats: REPLACED, stand_ins: {}, ...room }, ...more }));
    const shown = element(h("div", {}, banner({ connection })));
    const buttons = Object.fromEntries(
      [...shown.querySelectorAll("button")].map((each) => [each.dataset.action, each]),
    );
    return { words: shown.querySelector("p")?.textContent, buttons };
  }

  async function tap(button) {
    button.click();
    await pass();
    return server.requests.map(({ line, token }) => `${line} ${token}`);
  }

  const rematch = (agreed, asked) => ({
    status: "over",
    standing: ["present", "present", "resigned"],
    offer: { kind: "rematch", by: 0, agreed },
    awaiting: awaiting("rematch", asked, [2]),
  });

  it("gives a lent seat back in one tap", async () => {
    const { buttons } = sit([2], { standing: ["present", "present", "lent"] });
    assert.deepEqual(await tap(buttons.return), ["POST /api/rooms/room/return seat:2"]);
    assert.deepEqual(seatNotes(connection), ["", "", "lent to a bot"]);
  });

  it("asks a player whom a bot replaced for the rematch", async () => {
    const { buttons } = sit([2], rematch([0], [1, 2]));
    assert.deepEqual(await tap(buttons.agree), ["POST /api/rooms/room/offers/rematch seat:2"]);
  });

  it("names whom a rematch waits for", () => {
    const { words, buttons } = sit([0], rematch([0], [1, 2]));
    assert.deepEqual([words, Object.keys(buttons)], ["A rematch is waiting for Bo, Cy.", ["withdraw"]]);
  });

  it("can start the rematch when only a replaced player has not answered", async () => {
    const { buttons } = sit([0], rematch([0, 1], [2]));
    assert.deepEqual(await tap(buttons.anyway), ["POST /api/rooms/room/offers/rematch?anyway=true seat:0"]);
  });

  it("says for whom the first clock waits", () => {
    assert.match(sit([0], { awaiting: awaiting("arrival", [1]) }).words, /clock waits for Bo/);
  });

  it("tells someone whose seat was taken", () => {
    assert.equal(sit([], {}, { seat: null, removed: true }).words, ENGLISH["server.removed"]);
  });

  it("says whose cards may be known, unless only bots are there to care", () => {
    const info = { games: { lawn: { secret_hands: true } } };
    const room = { game: "lawn", seen: [message("server.seen.import", { game: 1 })], together: [[1, 2]] };
    sit([0], room);
    assert.match(disclosures(connection, info).join(" "), /comes from a record.*cards: Bo, Cy/);
    server.socket.tell(update(2, { room }));
    assert.deepEqual(disclosures(connection, info), []);
  });
});

it("logs a change of seat with its move", () => {
  const log = [{ game: 0, move: 11, words: message("server.notice.returned", { seat: 1 }) }];
  assert.deepEqual(seatChanges({ games: 1, log }), ["Move 12: Bo is back."]);
});

it("says under a score sheet which games were not played out", () => {
  const sheet = element(scoreSheet({ seats: PAIR, games: 3, sheet: [[10, 2]], totals: [10, 2], outcomes: [ON_TIME] }));
  assert.match(sheet.querySelector("caption").textContent, /^1: You .*time\. Bo wins!$/);
});

it("counts the hordes that are formed at the end of Troublez, so that the parts add up to the score", () => {
  const view = { hordes: [1], stocks: [[["R1", "R1", "G1", "B1"], ["R2"]]], scores: [21] };
  assert.equal(standing(view, 0, { tally: [{ hordes: 2, zombies: 1 }] }).words, "2 hordes, 1 zombie in stock");
});
