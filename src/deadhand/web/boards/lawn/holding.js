/** What the player has picked up, and what it must be put on. */

import { splitCard } from "../../art/art.js";
import { splitSpot } from "../taps.js";

/** The tools that are used on a card in a lane. */
export const AIMED_TOOLS = ["SHOVEL", "GLOVE", "BARROW"];

/** The cards that lie by a lane and take no room in it. */
export const SCENES = ["FOG", "POOL"];

/** @param {string} card */
export function deckOf(card) {
  return splitCard(card) ? "troop" : "special";
}

/**
 * The card picked from the hand, the card in a lane that it is aimed at, and the kind of spot that comes next.
 * @param {import("./types.js").Scene} scene
 * @returns {{card: string, target: string, wants: "lane" | "card" | "deck" | "lantern" | null}}
 */
export function holding({ path, view, live }) {
  const [card, target] = [splitSpot(path[0])[1], splitSpot(path[1])[1]];
  if (!card || !live) return { card, target, wants: null };
  if (view.step === "return") return { card, target, wants: "deck" };
  if (view.step !== "play") return { card, target, wants: null };
  if (card === "PLANTERN") return { card, target, wants: "lantern" };
  return { card, target, wants: AIMED_TOOLS.includes(card) && !target ? "card" : "lane" };
}

/** Whether the card that is on its way to a lane is a scene. @param {import("./types.js").Scene} scene */
export function carriesScene(scene) {
  const { card, target } = holding(scene);
  return SCENES.includes(target || card);
}
