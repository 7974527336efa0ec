/** Rooms as lines of a list, for the home page and the page of past games. */

import { emblem } from "../boards/index.js";
import { h } from "../dom.js";
import { language, t } from "../i18n.js";
import { playersOf } from "../ui/players.js";

/** @typedef {import("../net/types.js").Summary} Summary */

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [
  ["year", 31_536_000],
  ["month", 2_592_000],
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
];

/** Where one of the reader's own rooms opens. @param {Summary} room */
export function pathOf(room) {
  return `/r/${room.id}?resume`;
}

/** @param {Summary} room */
export function isMyTurn({ status, to_act: seat, mine, seats }) {
  return status === "playing" && seat !== null && mine.includes(seat) && seats[seat]?.kind === "human";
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

/** How the room stands, and when it last changed. @param {Summary} room */
export function progress(room) {
  return `${standing(room)} · ${ago(room.updated)}`;
}

/** @param {Summary} room */
function standing(room) {
  const players = playersOf(room, room.mine);
  const [seat, ...sharers] = room.winners;
  if (room.status === "lobby") return t("web.games.waiting");
  if (room.status === "between") return t("web.games.between", { number: room.sheet.length + 1, games: room.games });
  if (room.status === "playing") return t("web.games.turn", { seat: room.to_act }, players);
  const outcome = sharers.length ? t("web.games.shared") : t("web.games.won", { seat }, players);
  return `${outcome} ${room.totals.toSorted((a, b) => b - a).join("–")}`;
}

/** @param {number} time in Unix seconds */
function ago(time) {
  const seconds = Date.now() / 1000 - time;
  const [unit, length] = UNITS.find(([, size]) => seconds >= size) ?? ["second", Infinity];
  const format = new Intl.RelativeTimeFormat(language(), { numeric: "auto", style: "short" });
  return format.format(-Math.floor(Math.abs(seconds) / length), unit);
}
