/** Rooms as lines of a list, for the home page and the page of past games. */

import { emblem } from "../boards/index.js";
import { h } from "../dom.js";
import { language, say, t } from "../i18n.js";
import { hasSeenEnding } from "../table/endings-seen.js";
import { clockFace } from "../table/seat-notes.js";
import { button } from "../ui/controls.js";
import { playersOf } from "../ui/players.js";

/** @typedef {import("../net/types.js").Summary} Summary */

const GAMES_SHOWN = 3;
/** For how many seconds the front page tells of a game that ended while the reader was away. */
export const NEWS_SECONDS = 14 * 86_400;

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [
  ["year", 31_536_000],
  ["month", 2_592_000],
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
];

/** Where one of the reader's own rooms opens. @param {Summary} room */
function pathOf(room) {
  return `/r/${room.id}?resume`;
}

/** Whether the room waits for the reader: to move, to answer, or to take their seat back. @param {Summary} room */
export function awaitsMe({ awaiting, mine, standing, status }) {
  const isAwaited = (/** @type {number} */ seat) =>
    (status !== "over" && standing[seat] === "lent") ||
    (awaiting?.seats.includes(seat) &&
      (awaiting.what === "rematch" || ["present", "away"].includes(standing[seat] ?? "")));
  return mine.some(isAwaited);
}

/** @param {Summary} room */
function hasCompany({ standing, mine }) {
  return standing.some((each, seat) => each !== "bot" && !mine.includes(seat));
}

/** Whether another person is waiting for the reader. @param {Summary} room */
export function isUrgent(room) {
  return awaitsMe(room) && hasCompany(room);
}

/** Whether it has ended in a way that the reader may have missed. @param {Summary} room */
function isNews(room) {
  const couldEndUnwatched = hasCompany(room) || room.clock !== null;
  return room.status === "over" && !room.rematch && couldEndUnwatched && !hasSeenEnding(room.id);
}

/** The rooms that the front page shows, the most pressing first. @param {Summary[]} rooms newest first */
export function pressing(rooms) {
  // A friend who is waiting comes before news, and that before a bot that is waiting.
  const urgency = (/** @type {Summary} */ room) => (isUrgent(room) ? 2 : Number(isNews(room)));
  const open = rooms.filter((room) => room.status !== "over" || room.awaiting || isNews(room));
  return open
    .toSorted((one, other) => urgency(other) - urgency(one))
    .slice(0, Math.max(GAMES_SHOWN, open.filter(isUrgent).length));
}

/** The button that leads to a room's table. @param {Summary} room */
export function openButton(room) {
  const going = room.status !== "over" && !room.removed;
  const label = going ? "web.home.continue" : awaitsMe(room) ? "web.games.answer" : "web.games.open";
  return button(t(label), pathOf(room), {
    icon: "play",
    kind: awaitsMe(room) ? "small.accent" : "small",
    name: "continue",
  });
}

/**
 * @param {Summary} room
 * @param {string} detail a line under the players' names
 * @param {import("../dom.js").Child[]} actions
 */
export function roomLine(room, detail, ...actions) {
  const names = playersOf(room, room.mine ?? []).names.filter((_, seat) => !room.seats[seat]?.open);
  return h(
    "li.room-line",
    { "data-key": room.id },
    h("span.portrait", {}, emblem(room.game)),
    h(
      "div.list-text",
      {},
      h("strong", {}, names.join(t("game.comma"))),
      h("small", {}, `${t(`game.name.${room.game}`)} · ${detail}`),
    ),
    h("div.room-actions", {}, ...actions),
  );
}

/** When the room last changed, and how it stands. @param {Summary} room */
export function progress(room) {
  const { awaiting, clocks, mine, standing, status } = room;
  if (room.removed) return t("server.removed");
  const players = playersOf(room, mine);
  const left = clocks?.left[clocks.running ?? -1] ?? null;
  const replaced = status === "over" ? [] : mine.map((seat) => standing[seat] ?? "");
  const absence = replaced.find((each) => ["lent", "resigned", "timeout"].includes(each));
  const sentences = [
    result(room),
    absence && t("web.games.your-seat", { standing: absence }),
    awaiting && say(awaiting.words, players),
    left !== null && t("web.games.time-left", { time: clockFace(left) }),
  ];
  return `${ago(room.updated)} · ${sentences.filter(Boolean).join(t("game.space"))}`;
}

/** How the room ended or, between games, the last one. Scores stand in the order of the names. @param {Summary} room */
function result(room) {
  const { mine } = room;
  const outcome = room.status === "between" ? room.outcomes.at(-1) : room.outcome;
  if (!outcome) return "";
  const words = say(outcome.words, playersOf(room, mine));
  if (outcome.cause !== "played" || room.status === "between") return words;
  const own = mine.length === 1 && outcome.results[mine[0] ?? -1];
  const scores = outcome.scores.join("–");
  return own ? t("web.games.result", { result: own, scores }) : t("web.games.outcome", { words, scores });
}

/** @param {number} time in Unix seconds */
function ago(time) {
  const seconds = Date.now() / 1000 - time;
  const [unit, length] = UNITS.find(([, size]) => seconds >= size) ?? ["second", Infinity];
  const format = new Intl.RelativeTimeFormat(language(), { numeric: "auto", style: "short" });
  return format.format(-Math.floor(Math.abs(seconds) / length), unit);
}
