/** The three rows, each with the end at which the flipped card would land, or the reason why it does not fit. */

import { icon, picture, splitCard } from "../../art/art.js";
import { h } from "../../dom.js";
import { cardName, knows, t } from "../../i18n.js";

/** @typedef {import("./types.js").Scene} Scene */
/** @typedef {import("./types.js").Row} Row */

/** The arguments of the bust that has just happened, until a row is taken or a card flipped. @param {Scene} scene */
export function lastBust({ moment }) {
  const last = moment.recent.findLast(({ code }) => /^troublez\.(bust|took|flipped|swept)$/.test(code));
  return last?.code === "troublez.bust" ? /** @type {import("./types.js").EventArgs} */ (last.args) : null;
}

/** @param {Scene} scene */
export function drawRows(scene) {
  const misfits = lastBust(scene)?.why ?? scene.insights.misfits;
  return h(
    "div.rows",
    {},
    scene.view.rows.map((row, index) => drawRow(scene, row, index + 1, misfits[index])),
  );
}

/** A misfit's reason in words that fit under its row. @param {import("../types.js").Message} misfit */
function inShort({ code, args }) {
  return t(knows(`board.${code}`) ? `board.${code}` : code, args);
}

/**
 * @param {Row} row
 * @param {number} number
 */
function describeRow({ cards, covered }, number) {
  if (!cards.length) return t("board.troublez.row-empty", { row: number });
  const row = t("board.troublez.row", { row: number, cards });
  return covered === null ? row : `${row} ${t("board.troublez.covered", { card: cards[covered] })}`;
}

/**
 * @param {Scene} scene
 * @param {Row} row
 * @param {number} number
 * @param {import("../types.js").Message | null | undefined} misfit
 */
function drawRow(scene, row, number, misfit) {
  const [spot, take] = [`row:${number}`, `take:${number}`];
  const covering = [...scene.lit].some((lit) => lit?.startsWith("card:"));
  const placing = scene.live && scene.view.step === "place" && !covering;
  const why = misfit && row.cards.length ? inShort(misfit) : "";
  const label = describeRow(row, number);
  const shown = row.cards.flatMap((card, place) =>
    card === "BARRICADE" && row.covered !== null
      ? []
      : [drawCard(scene, number, card, { covered: place === row.covered, blocking: misfit?.args?.other, covering })],
  );
  const end = scene.insights.ends[number - 1];
  const slot = h("span.slot", {
    "data-end": end ?? "right",
    "data-fits": Boolean(end),
    "data-open": scene.lit.has(spot),
  });
  const outlook = end && row.cards.length ? t(`board.troublez.lands.${end}`) : why;
  const odds = scene.moment.overlay[number];
  return h(
    "div.street",
    { "data-row": number, "data-takable": scene.needs(take), role: "group", "aria-label": label },
    h("b.row-number", { "aria-hidden": "true" }, number),
    h(
      "div.line",
      { "--cards": Math.max(shown.length + 1, 5) },
      h("div.queue", {}, end === "left" ? [slot, ...shown] : [...shown, slot]),
    ),
    why && h("p.misfit", {}, why),
    odds && h("b.odds", {}, odds),
    scene.needs(take) &&
      h(
        "button.take",
        scene.spot(take, t("board.troublez.take-row", { row: label })),
        icon("take"),
        t("board.troublez.take"),
      ),
    (placing || scene.needs(spot)) &&
      h("button.landing", { ...scene.spot(spot, `${label} ${outlook}`), "data-drop": true }),
  );
}

/**
 * A card in a row. It is a button only while a Barricade looks for a zombie.
 * @param {Scene} scene
 * @param {number} row
 * @param {string} card
 * @param {{covered: boolean, blocking: unknown, covering: boolean}} how
 */
function drawCard(scene, row, card, { covered, blocking, covering }) {
  const name = covered ? "BARRICADE" : card;
  const label = t("board.troublez.in-row", { name: cardName("troublez", card), row });
  const spot = `card:${row}:${name}`;
  const looks = { "data-glide": spot, "data-blocking": blocking === name, "data-covered": covered };
  const attributes = { ...scene.spot(spot, label), ...looks };
  const faces = [scene.card(card), covered && h("span.boarded", {}, picture("BARRICADE"))];
  return covering && splitCard(name)
    ? h("button.queued", { ...attributes, "data-drop": true }, faces)
    : h("span.queued", { ...attributes, type: null, "aria-label": null }, faces);
}
