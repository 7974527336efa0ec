/** How the moves of Troublez are spelled in taps, and what every other tap means. */

import { splitCard } from "../../art/art.js";
import { t } from "../../i18n.js";
import { splitSpot } from "../taps.js";
import { deckDialog } from "./dialogs.js";

/** @typedef {import("./types.js").Scene} Scene */
/** @typedef {import("./types.js").View} View */

/** The section of the rules that explains a card. @param {string} card */
export function topicOf(card) {
  return splitCard(card) ? "rows" : card;
}

/**
 * @param {string} move
 * @param {View} view
 */
export function pathOf(move, view) {
  const [verb = "", first = "", second = ""] = move.split(" ");
  const own = `pile:${view.to_act}:${first}`;
  /** @type {Record<string, string>} */
  const spots = {
    flip: "deck",
    place: `row:${first}`,
    cover: `card:${first}:${second}`,
    take: `take:${first}`,
    horde: first === "run" ? `run:${view.to_act}` : own,
    axe: own,
    net: `pile:${Number(second.slice(1)) - 1}:${first}`,
    shotgun: `aim:${first}`,
  };
  return [spots[verb] ?? verb];
}

/**
 * @param {number} digit
 * @param {Scene} scene
 */
export function shortcut(digit, { view, near }) {
  if (view.step === "effects") return view.effects.includes("SHOTGUN") ? `aim:${digit}` : `pile:${near}:${digit}`;
  return `${view.step === "place" ? "row" : "take"}:${digit}`;
}

/**
 * A flip never plays itself, even when it is forced: turning the card over is the fun of the game.
 * @param {View} view
 * @param {import("../types.js").Settings} settings
 */
export function automatic({ legal_moves: moves }, { autoForced }) {
  return autoForced && moves.length === 1 && moves[0] !== "flip" ? moves[0] : undefined;
}

/**
 * @param {string} spot
 * @param {Scene} scene
 * @returns {import("../types.js").Reaction}
 */
export function react(spot, scene) {
  const [kind, name] = splitSpot(spot);
  const [first, second] = splitSpot(name);
  if (kind === "discards") return { dialog: deckDialog(scene) };
  if (kind === "flipped") return about(scene.view.flipped ?? "");
  if (kind === "effect") return about(name);
  const covering = scene.live && scene.view.step === "place" && splitCard(second);
  if (kind === "card") return covering ? { attempt: `cover ${first} ${second}` } : about(second);
  if (!scene.live) return {};
  if (kind === "pile") return tapPile(Number(first), second, scene);
  const own = kind !== "run" || Number(name) === scene.near;
  const attempt = { deck: "flip", row: `place ${name}`, take: `take ${name}`, run: "horde run" }[kind];
  return own ? { attempt } : {};
}

/** @param {string} card */
function about(card) {
  return card ? { about: { text: t(`board.troublez.about.${topicOf(card)}`, { card }), topic: topicOf(card) } } : {};
}

/**
 * @param {number} seat
 * @param {string} number
 * @param {Scene} scene
 */
function tapPile(seat, number, { view, near }) {
  const net = { attempt: `net ${number} p${seat + 1}` };
  if (view.step !== "effects") return seat === near ? { attempt: `horde ${number}` } : {};
  if (seat === near && view.effects.includes("AXE")) return { attempt: `axe ${number}` };
  return view.effects.includes("NET") || !view.effects.includes("SHOTGUN") ? net : { refusal: t("board.troublez.aim") };
}
