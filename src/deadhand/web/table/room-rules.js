/** The rules by which a room plays: its house rules, and the rule book that describes them. */

import { icon } from "../art/art.js";
import { h } from "../dom.js";
import { t } from "../i18n.js";
import { gameInfo } from "../net/info.js";
import { houseRules } from "../setup/describe.js";
import { basicHost } from "../ui/board-host.js";

/** @typedef {import("../net/types.js").RoomFacts} Room */

/** @param {Room} room */
function played({ seats, options }) {
  return { players: seats.length, options };
}

/** The book opens at the house rules, if there are any. @param {Room} room */
export function openRoomRules(room) {
  basicHost(room.game).openRules("house", played(room));
}

/**
 * @param {Room} room
 * @param {import("../net/types.js").Info} info
 */
export function houseRulesOf(room, info) {
  return houseRules(room.game, gameInfo(info, room.game), played(room));
}

/**
 * One line that stays in sight during play, and opens the book at the whole list. Nothing under the standard rules.
 * @param {Room} room
 * @param {import("../net/types.js").Info} info
 */
export function houseRulesLine(room, info) {
  const sentences = houseRulesOf(room, info);
  const text = sentences.join(t("game.space"));
  const heading = t("web.table.house-rules", { n: sentences.length });
  const attributes = {
    type: "button",
    title: text,
    "aria-label": `${heading} ${text}`,
    onclick: () => openRoomRules(room),
  };
  return (
    sentences.length > 0 && h("button.house-rules", attributes, icon("book"), h("b", {}, heading), h("span", {}, text))
  );
}
