/** A player's stock: five piles, each with pips that show how near it is to a horde. */

import { picture } from "../../art/art.js";
import { h, upTo } from "../../dom.js";
import { t } from "../../i18n.js";
import { nameplate, seatAttributes, tally } from "../parts.js";

/** @typedef {import("./types.js").Scene} Scene */

const PIPS = 4;

/**
 * @param {Scene} scene
 * @param {number} seat
 */
export function drawStock(scene, seat) {
  const { view, insights } = scene;
  const { short_of_four: fours = [], short_of_run: run = [] } = insights.stocks[seat] ?? {};
  const short = Math.min(...fours, run.length);
  const nearness = short ? t("board.troublez.short", { n: short }) : t("board.troublez.ready");
  const [hordes, score] = [insights.tally[seat]?.hordes ?? 0, view.scores[seat] ?? 0];
  const attributes = { role: "group", "aria-label": t("board.troublez.stock", { name: scene.name(seat) }) };
  const inPlay = scene.touches(`pile:${seat}:`) || scene.touches(`run:${seat}`);
  return scene.steady(h("div.stock", { ...seatAttributes(scene, seat), ...attributes }), [inPlay && scene], () => [
    h(
      "div.owner",
      {},
      nameplate(scene, seat),
      h(
        "span.tallies",
        {},
        h("span.nearness", { "data-near": short < 2 }, nearness),
        tally(picture("horde"), hordes, t("board.troublez.hordes", { n: hordes })),
        h("b.score", { role: "img", "aria-label": t("board.troublez.score", { n: score }) }, score),
      ),
    ),
    h(
      "div.piles",
      {},
      upTo(5).map((number) => drawPile(scene, seat, number, run.length === 1 && run[0] === number)),
      scene.needs(`run:${seat}`) &&
        h("button.run", scene.spot(`run:${seat}`, t("board.troublez.run")), picture("horde"), h("b", {}, "1–5")),
    ),
  ]);
}

/**
 * A pile is a button only when a tap on it can be a move.
 * @param {Scene} scene
 * @param {number} seat
 * @param {number} number
 * @param {boolean} wanted whether one zombie here would complete a horde of all five numbers
 */
function drawPile(scene, seat, number, wanted) {
  const spot = `pile:${seat}:${number}`;
  const cards = scene.view.stocks[seat]?.[number - 1] ?? [];
  const top = cards.at(-1);
  const lit = scene.lit.has(spot);
  const verb = scene.view.step !== "effects" ? "horde" : seat === scene.near ? "axe" : "net";
  const contents = t("board.troublez.pile", { number, n: cards.length });
  const label = lit ? `${t(`board.troublez.do.${verb}`, { name: scene.name(seat) })} ${contents}` : contents;
  const badge = { horde: "+10", axe: picture("AXE"), net: picture("NET") }[verb];
  return h(
    lit ? "button.pile" : "span.pile",
    { ...scene.spot(spot, label), ...(!lit && { type: null, role: "img" }), "data-key": number, "data-wanted": wanted },
    h("span.top", {}, top ? scene.card(top) : h("span.gap", {}, number)),
    h(
      "span.pips",
      { "data-full": cards.length >= PIPS },
      cards.length > PIPS ? `×${cards.length}` : upTo(PIPS).map((pip) => h("i", { "data-on": pip <= cards.length })),
    ),
    lit && h("b.deed", {}, badge),
  );
}
