/** What lies beside the lawn: the prompt, the decks, the discards, the tracker and the hand. */

import { cardBack, icon, splitCard } from "../../art/art.js";
import { h, upTo } from "../../dom.js";
import { cardName, t } from "../../i18n.js";
import { load, save } from "../../storage.js";
import { emptyDiscards, heap, plainMove, promptBar } from "../parts.js";
import { holding } from "./holding.js";

/** @typedef {import("./types.js").Scene} Scene */

const BY_NUMBER = "hand-by-number";

export function toggleHandOrder() {
  save(BY_NUMBER, !load(BY_NUMBER, false));
}

/** @param {Scene} scene */
export function drawTray(scene) {
  return [drawPrompt(scene), drawHand(scene), drawSupply(scene)];
}

/** @param {Scene} scene */
function drawPrompt(scene) {
  const { card } = holding(scene);
  // A tap on a brain that is won eats it, so its proof has a button of its own.
  const won = [...scene.moment.moves.keys()].find((move) => move.startsWith("claim"))?.split(" ")[1];
  const why = won && h("button.chip", scene.spot(`why:${won}`), t("board.lawn.why"));
  const topic = card && !splitCard(card) ? card : won ? undefined : "formations";
  const buttons = [why, plainMove(scene, "pass"), plainMove(scene, "done")];
  return promptBar(scene, { text: advice(scene), topic, buttons });
}

/** What to do with the card that is picked up, or a warning. @param {Scene} scene */
function advice(scene) {
  const { card, target, wants } = holding(scene);
  const { warning } = scene.insights;
  if (wants === "deck") return t("board.lawn.put-back");
  if (target) return t(`board.lawn.carry.${card}`, { card: target });
  if (card && !splitCard(card)) return t(`board.lawn.about.${card}`);
  if (wants === "lane" && scene.lit.size) return t("board.lawn.choose-lane", { card });
  const drawing = scene.live && ["draw", "search"].includes(scene.view.step);
  return warning && (drawing || scene.moment.moves.has("pass"))
    ? `${scene.say(scene.view.prompt)} ${scene.say(warning)}`
    : undefined;
}

/** @param {Scene} scene */
function drawHand(scene) {
  const { view } = scene;
  const { troops = 0, specials = 0 } = view.hands[scene.near] ?? {};
  const attributes = { "--cards": Math.max(troops + specials, 7), "data-many": troops + specials > 8 };
  if (view.seat === null) {
    const backs = [...upTo(troops).map(() => "troop"), ...upTo(specials).map(() => "special")];
    return h(
      "div.hand",
      attributes,
      backs.map((deck) => h("span.held", {}, cardBack("lawn", deck))),
    );
  }
  const rank = (/** @type {string} */ card) => splitCard(card)?.number ?? Number.MAX_SAFE_INTEGER;
  const playable = new Set([...scene.moment.moves.values()].map((path) => path[0]));
  const choosing = scene.live && ["play", "return"].includes(view.step);
  const cards = load(BY_NUMBER, false) ? view.hand.toSorted((one, other) => rank(one) - rank(other)) : view.hand;
  return h(
    "div.hand",
    { ...attributes, role: "group", "aria-label": t("board.lawn.hand") },
    cards.map((card) => {
      const spot = `hand:${card}`;
      const own = {
        "data-key": card,
        "data-glide": card,
        "data-drag": spot,
        "data-barred": choosing && !playable.has(spot),
        "aria-pressed": String(scene.path.includes(spot)),
      };
      return h("button.held", { ...scene.spot(spot, cardName("lawn", card)), ...own }, scene.card(card));
    }),
  );
}

/** @param {Scene} scene */
function drawSupply(scene) {
  const { view, insights } = scene;
  const decks = (view.options.specials ? ["troop", "special"] : ["troop"]).map((deck) => {
    const n = view.decks[deck] ?? 0;
    const known = view.known_tops[deck]?.[0];
    const label = t(`board.lawn.deck.${deck}`, { n }) + (known ? ` ${t("board.lawn.known-top", { card: known })}` : "");
    const badge = known && h("span.known", {}, scene.card(known));
    return heap({ ...scene.spot(`deck:${deck}`, label), "data-drop": true }, n, cardBack("lawn", deck), badge);
  });
  const seen = insights.face_up.length;
  const order = t(load(BY_NUMBER, false) ? "board.lawn.sort-colour" : "board.lawn.sort-number");
  return h(
    "div.supply",
    {},
    decks,
    view.options.specials && drawDiscards(scene),
    h(
      "span.aids",
      {},
      h(
        "button.chip",
        { ...scene.spot("tracker", t("board.lawn.tracker-count", { n: seen })), title: t("board.lawn.tracker") },
        icon("grid"),
        h("span", {}, `${seen}/60`),
      ),
      view.seat !== null && h("button.chip", { ...scene.spot("sort", order), title: order }, icon("cards")),
    ),
  );
}

/** The discards lie fanned, so that all are in view. @param {Scene} scene */
function drawDiscards(scene) {
  const cards = scene.view.discards;
  const label = cards.length ? t("board.lawn.discards-are", { cards }) : t("board.lawn.no-discards");
  return h(
    "button.discards",
    { ...scene.spot("discards", label), title: t("board.discards"), "data-drop": true },
    cards.length ? cards.map((card) => h("span.fanned", {}, scene.card(card))) : emptyDiscards(),
  );
}
