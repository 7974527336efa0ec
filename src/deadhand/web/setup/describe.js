/** A room's terms in words: its options, length and clock. */

import { t } from "../i18n.js";

/** @typedef {import("../net/types.js").Clock} Clock */
/** @typedef {import("../net/types.js").OptionValue} OptionValue */

const DAY = 86_400;
const HOUR = 3600;

/** A length of time in its largest whole unit. @param {number} seconds */
export function duration(seconds) {
  if (seconds % DAY === 0) return t("web.time.days", { n: seconds / DAY });
  if (seconds % HOUR === 0) return t("web.time.hours", { n: seconds / HOUR });
  return seconds % 60 === 0 ? t("web.time.minutes", { n: seconds / 60 }) : t("web.time.seconds", { n: seconds });
}

/** @param {Clock | null} clock */
export function describeClock(clock) {
  if (!clock) return t("web.clock.none");
  const time = duration(clock.seconds);
  if (clock.per_turn) return t("web.clock.per-turn", { time });
  return clock.increment ? t("web.clock.bank-plus", { time, more: duration(clock.increment) }) : time;
}

/** @param {number} games */
export function describeLength(games) {
  return games === 1 ? t("web.new.single") : t("web.new.match", { n: games });
}

/** @param {Record<string, number>} deck */
export function deckSize(deck) {
  return Object.values(deck).reduce((sum, count) => sum + count, 0);
}

/**
 * Whether two values of an option are the same. Deck mixes are compared card by card.
 * @param {OptionValue | undefined} one
 * @param {OptionValue | undefined} other
 */
export function sameValue(one, other) {
  if (typeof one !== "object" || typeof other !== "object") return one === other;
  return Object.keys({ ...one, ...other }).every((card) => (one[card] ?? 0) === (other[card] ?? 0));
}

/**
 * All that someone should know before sitting down, in short phrases.
 * @param {import("../net/types.js").RoomFacts} room
 * @param {import("../net/types.js").GameInfo} game
 * @param {string[]} names
 */
export function describeRoom(room, game, names) {
  const usual = game.defaults[room.seats.length] ?? {};
  const changed = Object.entries(room.options).filter(([name, value]) => !sameValue(value, usual[name]));
  const rules = changed.filter(([name]) => name !== "first").map(([name, value]) => describeOption(name, value));
  return [
    ...(rules.length ? rules : [t("web.lobby.standard")]),
    describeLength(room.games),
    describeClock(room.clock),
    t(room.hints ? "web.lobby.hints" : "web.lobby.no-hints"),
    t("web.lobby.first", { name: names[Number(room.options.first)] }),
  ];
}

/**
 * @param {string} name
 * @param {OptionValue} value
 */
function describeOption(name, value) {
  if (typeof value === "object") return t("web.lobby.own-deck", { n: deckSize(value) });
  const words = typeof value === "boolean" ? t(value ? "web.yes" : "web.no") : t(`web.option.${name}.${value}`);
  return t("web.labelled", { name: t(`web.option.${name}`), value: words });
}
