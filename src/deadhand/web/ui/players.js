/** What the players are called, and their portraits. */

import { avatar } from "../art/art.js";
import { h } from "../dom.js";
import { knows, t } from "../i18n.js";

/** @typedef {{seats: import("../net/types.js").Seat[]}} Seated */

/** What a set-up calls "Match me". A room names the step, as `stepKind` does. */
export const MATCHED = "matched";
export const TOP_STEP = 10;

/** @param {number} step */
export function stepKind(step) {
  return `${MATCHED}@strength=${step}`;
}

/** The step of a matched bot; null for any other kind of seat. @param {string} kind */
export function stepOf(kind) {
  return Number(/^matched@strength=([1-9]|10)$/.exec(kind)?.[1]) || null;
}

/** A bot's level in a word; one from a plug-in keeps its own name. @param {string} kind */
export function botLevel(kind) {
  if (kind === MATCHED) return t("matched.title");
  return knows(`web.level.${kind}`) ? t(`web.level.${kind}`) : kind;
}

/** @param {string} kind */
export function botName(kind) {
  const step = stepOf(kind);
  if (step) return t("matched.bot", { step });
  return knows(`web.bot.${kind}`) ? t(`web.bot.${kind}`) : kind;
}

/**
 * A name for every seat. Equal names are numbered, so that the log is never in doubt.
 * @param {Seated} room
 * @param {number | null} [you] a seat that is called "You" if it has no name
 */
export function seatNames(room, you = null) {
  const names = room.seats.map(({ kind, name }, seat) => {
    if (name) return name;
    if (kind !== "human") return botName(kind);
    return seat === you ? t("game.You") : t("game.player", { number: seat + 1 });
  });
  return names.map((name, seat) => {
    const namesakes = (/** @type {string[]} */ among) => among.filter((other) => other === name).length;
    return namesakes(names) > 1 ? `${name} ${namesakes(names.slice(0, seat + 1))}` : name;
  });
}

/** "human" or a bot's name, for every seat. @param {Seated} room */
export function seatKinds(room) {
  return room.seats.map((seat) => seat.kind);
}

/**
 * The names and the reader, for wording messages. People who share a device are all called by name.
 * @param {Seated} room
 * @param {number[]} mine
 */
export function playersOf(room, mine) {
  const you = mine.length === 1 ? (mine[0] ?? null) : null;
  return { names: seatNames(room, you), you };
}

/**
 * @param {string} kind
 * @param {number} [seat] gives it that seat's colour
 */
export function portrait(kind, seat) {
  return h("span.portrait", { "--colour": seat === undefined ? null : `var(--seat-${seat})` }, avatar(kind));
}
