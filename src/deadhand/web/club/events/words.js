/** An event in words. */

import { language, t } from "../../i18n.js";
import { gameInfo } from "../../net/info.js";
import { describeClock, houseRules } from "../../setup/describe.js";

/** @typedef {import("../../net/events.js").Summary} Summary */

/** @param {Summary} event */
export function titleOf({ name, game }) {
  return name || t("event.untitled", { game: t(`game.name.${game}`) });
}

/** @param {Summary} event */
export function progressOf({ status, round, planned, present }) {
  return t(`event.status.${status}`, { round, planned, n: present });
}

/** @param {import("./live.js").LiveEvent} event */
export function termsOf({ state, info }) {
  const rules = gameInfo(info, state.game);
  const terms = [
    t(`game.name.${state.game}`),
    (state.status !== "gathering" || state.present > 1) && t(`event.system.${state.system}`),
    state.real_cards ? t("event.real-cards") : describeClock(state.clock),
    state.rated && t("event.rated"),
    ...houseRules(state.game, rules, { players: rules.players[0] ?? 2, options: state.options }),
  ];
  return terms.filter(Boolean).join(" · ");
}

/** @param {number} value */
export function figure(value) {
  return value.toLocaleString(language());
}

/**
 * @param {import("./live.js").LiveEvent} event
 * @param {number[]} seats
 * @param {import("../../net/events.js").Places} places
 */
export function resultWords(event, seats, places) {
  const names = seats.map((entrant) => event.name(entrant));
  if (places.every((place) => place === null)) return t("event.result.nobody");
  if (seats.length > 2) {
    const order = [...seats.keys()].sort((one, other) => (places[one] ?? 9) - (places[other] ?? 9));
    return order.map((seat) => `${places[seat] ?? "–"} ${names[seat]}`).join(t("game.comma"));
  }
  if (places.includes(null)) return t("event.result.absent", { name: names[places.indexOf(null)] });
  return places[0] === places[1] ? t("event.result.draw") : t("event.result.won", { name: names[places.indexOf(1)] });
}
