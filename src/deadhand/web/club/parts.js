/** What the club's pages share. */

import { emblem } from "../boards/index.js";
import { h, loadStyles } from "../dom.js";
import { t } from "../i18n.js";
import { gameInfo, serverInfo } from "../net/info.js";

/**
 * Answers what the server offers. Throws where there is no club, or no such game.
 * @param {HTMLElement} root
 * @param {string} game
 */
export async function prepare(root, game) {
  const [info] = await Promise.all([serverInfo(), loadStyles(new URL("club.css", import.meta.url))]);
  if (!info.club) throw new Error(t("web.error.no-page"));
  gameInfo(info, game);
  root.classList.add("narrow", "club");
  return info;
}

/**
 * @param {import("../net/types.js").Info} info
 * @param {string} game
 * @param {string} base the path to which a game's name is added
 */
export function gameTabs(info, game, base) {
  const tab = (/** @type {string} */ name) =>
    h("a", { href: `${base}/${name}`, "aria-current": name === game && "page" }, emblem(name), t(`game.name.${name}`));
  return h("div.segmented", {}, Object.keys(info.games).map(tab));
}

/**
 * A name, which leads to its page if it has one. Its direction stays its own, whatever stands beside it.
 * @param {import("../net/club.js").Mention} someone
 * @param {string} game
 */
export function nameOf({ id, name }, game) {
  const words = h("bdi", { translate: false }, name ?? t("club.someone"));
  return id ? h("a", { href: `/club/players/${id}/${game}` }, words) : words;
}

/** @param {{rating: number | null, provisional: boolean}} line */
export function ratingOf({ rating, provisional }) {
  if (rating === null) return null;
  const mark = [h("span", { "aria-hidden": "true" }, "?"), h("span.unseen", {}, ` ${t("club.provisional")}`)];
  return h("b.rating", { "data-provisional": provisional }, rating, provisional && mark);
}

/** @param {number} change */
export function signed(change) {
  return change < 0 ? `−${-change}` : `+${change}`;
}

/**
 * @param {import("../net/types.js").Info} info
 * @param {string} defaultValue
 */
export function nameInput(info, defaultValue) {
  const typing = { maxlength: info.limits.name, autocomplete: "nickname", required: true };
  return h("input.input", { name: "player", ...typing, defaultValue });
}
