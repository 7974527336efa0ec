/** The board of Troublez. */

import { h } from "../../dom.js";
import { plainMove, promptBar } from "../parts.js";
import { drawDeck } from "./deck.js";
import { standing } from "./ending.js";
import { animate, caption } from "./events.js";
import { automatic, pathOf, react, shortcut, topicOf } from "./gestures.js";
import { drawRows } from "./rows.js";
import { drawStock } from "./stocks.js";

/** @param {import("./types.js").Scene} scene */
function draw(scene) {
  const { view, rivals, near } = scene;
  const waiting = view.step === "place" ? view.flipped : view.effects[0];
  const topic = waiting ? topicOf(waiting) : view.step === "hordes" ? "hordes" : "rows";
  return [
    drawDeck(scene),
    drawRows(scene),
    promptBar(scene, { topic, buttons: [plainMove(scene, "done")] }),
    h("div.own", {}, drawStock(scene, near)),
    h(
      "div.rivals",
      { "data-count": rivals.length },
      rivals.map((seat) => drawStock(scene, seat)),
    ),
  ];
}

/** @type {import("../interface.js").Layout<import("./types.js").View, import("./types.js").Insights>} */
export const layout = { draw, pathOf, react, shortcut, automatic, caption, animate, standing };
