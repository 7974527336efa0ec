/** The graph of one seat's chance of winning, with its slips as dots. */

import { h } from "../../dom.js";

/**
 * A slider lies over the picture, so that a finger or the arrow keys can move along it.
 * @param {number[]} chances before each move, and after the last
 * @param {import("../../net/coach.js").Move[]} slips
 * @param {number} place
 * @param {{label: string, text: string, onPlace: (place: number) => unknown}} slider
 */
export function drawGraph(chances, slips, place, { label, text, onPlace }) {
  const last = Math.max(chances.length - 1, 1);
  const x = (/** @type {number} */ index) => (100 * index) / last;
  const y = (/** @type {number} */ index) => 100 * (1 - (chances[index] ?? 0));
  const at = (/** @type {number} */ index) => ({ "--x": `${x(index)}%`, "--y": `${y(index)}%` });
  const line = chances.map((_, index) => `${x(index).toFixed(2)},${y(index).toFixed(2)}`).join(" ");
  const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) => onPlace(target.valueAsNumber);
  return h(
    "div.review-graph",
    {},
    h(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": "true" },
      h("polygon", { points: `0,100 ${line} 100,100` }),
      h("line", { x1: "0", x2: "100", y1: "50", y2: "50" }),
      h("polyline", { points: line }),
    ),
    h("span.review-cursor", at(place)),
    slips.map(({ index, grade }) => h("span.review-dot", { ...at(index), "data-grade": grade })),
    h("input", { type: "range", max: last, value: place, "aria-label": label, "aria-valuetext": text, oninput }),
  );
}
