/** How Lawn's moves are spelled in taps, and what every other tap means. */

import { splitCard } from "../../art/art.js";
import { t } from "../../i18n.js";
import { splitSpot } from "../taps.js";
import { AIMED_TOOLS, deckOf, holding } from "./holding.js";
import { discardsDialog, laneDialog, trackerDialog } from "./dialogs.js";
import { toggleHandOrder } from "./tray.js";

/** @typedef {import("./types.js").Scene} Scene */
/** @typedef {import("../types.js").Reaction} Reaction */

/** @param {string} move */
export function pathOf(move) {
  const [verb = "", first = "", ...rest] = move.split(" ");
  if (verb === "claim") return [`brain:${first}`];
  if (verb === "draw") return [`deck:${first}`];
  if (verb === "return") return [`hand:${first}`, `deck:${deckOf(first)}`];
  if (verb !== "play") return [verb];
  const places = rest.map((word) => (word === "discard" ? "discards" : `${Number(word) ? "lane" : "card"}:${word}`));
  return [`hand:${first}`, ...(places.length ? places : ["lantern"])];
}

/**
 * @param {number} digit
 * @param {Scene} scene
 */
export function shortcut(digit, scene) {
  return `${holding(scene).wants === "lane" ? "lane" : "brain"}:${digit}`;
}

/**
 * @param {import("./types.js").View} view
 * @param {import("../types.js").Settings} settings
 */
export function automatic({ step, legal_moves: moves }, { autoClaim, autoForced, mayTakeBack }) {
  if (step === "claim") return autoClaim ? moves.find((move) => move !== "done") : undefined;
  if (mayTakeBack && moves[0]?.startsWith("draw")) return undefined;
  return autoForced && moves.length === 1 ? moves[0] : undefined;
}

/**
 * @param {string} spot
 * @param {Scene} scene
 * @returns {Reaction}
 */
export function react(spot, scene) {
  const [kind, name] = splitSpot(spot);
  const { card, target, wants } = holding(scene);
  switch (kind) {
    case "hand":
      return { path: [spot], ...(scene.live && whyUnplayable(name, scene)) };
    case "lane":
      return { attempt: ["play", card, target, name].filter(Boolean).join(" ") };
    case "card":
      return wants === "card" ? { attempt: aimed(card, name, scene) } : inspect(name, scene);
    case "brain":
    case "why":
      return { dialog: laneDialog(scene, Number(name)) };
    case "deck":
      if (wants === "deck") return { refusal: t("board.lawn.own-deck") };
      return scene.live ? { attempt: `draw ${name}` } : {};
    case "discards":
      return { dialog: discardsDialog(scene) };
    case "tracker":
      return { dialog: trackerDialog(scene) };
    case "sort":
      toggleHandOrder();
      return {};
    default:
      return {};
  }
}

/**
 * @param {string} card
 * @param {Scene} scene
 * @returns {Reaction}
 */
function whyUnplayable(card, scene) {
  const { view, insights, near } = scene;
  if (view.step === "return") return { attempt: `return ${card}` };
  if (card === "PLANTERN") return { attempt: "play PLANTERN" };
  if (!AIMED_TOOLS.includes(card)) return { attempt: `play ${card} ${anOpenLane(scene)}` };
  if (view.step === "play" && insights.may_play_special[near]) return { refusal: t("board.lawn.no-target", { card }) };
  // The step or the limit on specials is in the way, whatever the target.
  return { attempt: aimed(card, "G1", scene) };
}

/**
 * A whole move that uses a tool on a card.
 * @param {string} tool
 * @param {string} card
 * @param {Scene} scene
 */
function aimed(tool, card, scene) {
  const landing = { GLOVE: ` ${anOpenLane(scene)}`, BARROW: " discard" }[tool] ?? "";
  return `play ${tool} ${card}${landing}`;
}

/** @param {Scene} scene */
function anOpenLane({ view }) {
  return (
    Math.max(
      view.lanes.findIndex((lane) => lane.owner === null),
      0,
    ) + 1
  );
}

/**
 * A special on the table says what it does; a troop opens its lane.
 * @param {string} card
 * @param {Scene} scene
 * @returns {Reaction}
 */
function inspect(card, scene) {
  if (!splitCard(card)) return { about: { text: t(`board.lawn.about.${card}`), topic: card } };
  const index = scene.view.lanes.findIndex((lane) => lane.sides.some((side) => side.cards.includes(card)));
  return { dialog: laneDialog(scene, index + 1) };
}
