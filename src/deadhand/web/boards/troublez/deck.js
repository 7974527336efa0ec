/** The deck, the flipped card, the discards, the gauges, and the action cards that wait to be carried out. */

import { cardBack, picture } from "../../art/art.js";
import { h, upTo } from "../../dom.js";
import { cardName, t } from "../../i18n.js";
import { emptyDiscards, heap } from "../parts.js";
import { lastBust } from "./rows.js";

/** @typedef {import("./types.js").Scene} Scene */

/** @param {Scene} scene */
export function drawDeck(scene) {
  const { view, insights, moment } = scene;
  const { deck_size: left, discards_size: gone } = insights;
  const label = [t("board.troublez.deck", { n: left }), moment.overlay.deck].filter(Boolean).join(t("game.comma"));
  const odds = moment.overlay.deck && h("b.odds", {}, moment.overlay.deck);
  const deck = heap(scene.spot("deck", label), left, cardBack("troublez"), odds);
  const discards = heap(scene.spot("discards", t("board.troublez.discards", { n: gone })), gone, emptyDiscards());
  return h(
    "div.dealer",
    {},
    deck,
    view.step === "effects"
      ? drawEffects(scene)
      : [drawFlipped(scene), h("div.gauges", {}, drawProgress(scene), drawRisk(scene))],
    discards,
  );
}

/** @param {Scene} scene */
function drawFlipped(scene) {
  const { flipped, step } = scene.view;
  const bust = lastBust(scene);
  if (!flipped || (step !== "place" && !bust)) return h("span.flipped", {}, h("span.vacant"));
  const label = t("board.troublez.flipped", { card: flipped });
  return h(
    "button.flipped",
    { ...scene.spot("flipped", label), "data-drag": scene.live && !bust && "", "data-bust": Boolean(bust) },
    scene.card(flipped),
    bust && picture("bust"),
  );
}

/** One bar for each pass through the deck, emptying as the game goes on. @param {Scene} scene */
function drawProgress({ view, insights }) {
  const { passes, deck_size: n } = insights;
  const all = Object.values(view.options.deck).reduce((a, b) => a + b, 0);
  const pass = Math.min(passes - view.passes_left + 1, passes);
  const present = view.passes_left ? (n || insights.discards_size) / all : 0;
  const left = (/** @type {number} */ each) => (each === pass ? present : Number(each > pass));
  const code = !view.passes_left ? "last-turn" : passes > 1 ? "left-of-pass" : "left";
  return h(
    "div.gauge",
    {},
    h("span", {}, t(`board.troublez.${code}`, { n: n || insights.discards_size, pass, passes })),
    h(
      "span.bars",
      {},
      upTo(passes).map((each) => h("span.bar", { "--full": left(each).toFixed(3) })),
    ),
  );
}

/** @param {Scene} scene */
function drawRisk({ insights: { bust }, moment }) {
  if (!bust || !moment.settings.bustChance) return null;
  const chance = bust.bad / bust.of;
  // A small risk must not read as none, nor a large one as certain.
  const percent = Number.isInteger(chance) ? chance * 100 : Math.max(1, Math.min(Math.round(chance * 100), 99));
  return h(
    "div.gauge.risk",
    {},
    h("span", {}, t("board.troublez.bust-chance", { percent })),
    h("span.bars", {}, h("span.bar", { "--full": chance.toFixed(3) })),
  );
}

/** @param {Scene} scene */
function drawEffects(scene) {
  const { effects } = scene.view;
  const card = (/** @type {string} */ code) =>
    h("button.effect", scene.spot(`effect:${code}`, cardName("troublez", code)), scene.card(code));
  const aim = (/** @type {number} */ number) =>
    h("button.aim", scene.spot(`aim:${number}`, t("board.troublez.shoot", { number })), number);
  const aiming = upTo(5).some((number) => scene.needs(`aim:${number}`));
  return h(
    "div.effects",
    { "data-aiming": aiming },
    h("span.waiting", {}, effects.map(card)),
    aiming && h("span.aims", {}, upTo(5).map(aim)),
  );
}
