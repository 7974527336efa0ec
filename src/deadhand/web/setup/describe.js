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
 * A sentence for each way in which a game's rules differ from the standard ones. Who starts is no rule.
 * @param {string} game
 * @param {import("../net/types.js").GameInfo} rules
 * @param {import("../net/learning.js").Played} played
 */
export function houseRules(game, rules, { players, options }) {
  const usual = rules.defaults[players] ?? {};
  const changed = Object.entries(options).filter(([name, value]) => name !== "first" && !sameValue(value, usual[name]));
  return changed.map(([name, value]) =>
    typeof value === "object"
      ? t(`rules.${game}.house.${name}`, { n: deckSize(value) })
      : t(`rules.${game}.house.${name}.${value}`),
  );
}
