/** The board of Troublez. */

import { h } from "../../dom.js";
import { plainMove, promptBar } from "../parts.js";
import { drawDealer } from "./deck.js";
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
    drawDealer(scene),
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

/** @type {import("../types.js").Layout} */
export const layout = { draw, pathOf, react, shortcut, automatic, caption, animate };
