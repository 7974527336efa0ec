/** Lanes and sides in words, for screen readers and the lane's dialog. */

import { t } from "../../i18n.js";

/** @typedef {import("./types.js").Scene} Scene */

/**
 * A side's formation, or the best that it can become; empty if there is nothing to say.
 * @param {import("./types.js").Outlook | undefined} outlook
 */
export function describeOutlook(outlook) {
  if (outlook?.formation) return t("lawn.value", outlook);
  const hope = outlook?.can_become[0];
  return hope ? t("board.lawn.at-best", { value: t("lawn.value", hope) }) : "";
}

/**
 * @param {Scene} scene
 * @param {number} number
 */
export function describeLane(scene, number) {
  const lane = scene.view.lanes[number - 1];
  const owner = lane?.owner ?? null;
  const sides = [scene.near, ...scene.rivals].map((seat) => {
    const { cards = [], scenes = [] } = lane?.sides[seat] ?? {};
    const name = scene.name(seat);
    if (!cards.length && !scenes.length) return t("board.lawn.side-empty", { name });
    const outlook = describeOutlook(scene.insights.lanes[number - 1]?.[seat]);
    return t("board.lawn.side", { name, cards: [...cards, ...scenes], outlook });
  });
  const eaten = owner === null ? [] : [t("board.lawn.eaten-by", { name: scene.name(owner) })];
  return [t("board.lawn.lane-is", { lane: number }), ...eaten, ...sides].join(" ");
}
