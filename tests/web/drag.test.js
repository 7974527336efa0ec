import { freshPage, pass } from "./browser.js";

import assert from "node:assert/strict";
import { beforeEach, it } from "node:test";
import { enableDragging } from "../../src/deadhand/web/boards/drag.js";

let table, card, lane, layer, calls, mayLift;

const part = (dataset) => {
  const made = document.body.appendChild(document.createElement("div"));
  Object.assign(made.dataset, dataset);
  return made;
};
const leftovers = () => [...layer.children, ...document.querySelectorAll("[data-dragged], [data-under]")].length;

/** The card lies at x = 0, and the lane from x = 100 on. */
function pointer(type, clientX, more) {
  card.dispatchEvent(new window.PointerEvent(type, { bubbles: true, isPrimary: true, clientX, clientY: 0, ...more }));
}

function drag(path, end = "pointerup", press = {}) {
  pointer("pointerdown", 0, press);
  for (const x of path) pointer("pointermove", x);
  pointer(end, path.at(-1));
}

beforeEach(async () => {
  await freshPage();
  [table, layer, card, lane] = [part(), part(), part({ drag: "hand:G7" }), part({ drop: "", spot: "lane:3" })];
  table.append(card, lane);
  document.elementFromPoint = (x) => (x >= 100 ? lane : card);
  [calls, mayLift] = [[], true];
  const lift = (spot) => calls.push(`lift ${spot}`) && mayLift;
  enableDragging(table, layer, { lift, drop: (spot) => calls.push(`drop ${spot}`) });
  table.addEventListener("click", () => calls.push("tap"));
});

it("lifts a card once, drops it where it is let go, and leaves no trace", async () => {
  pointer("pointerdown", 0);
  for (const x of [8, 50, 100]) pointer("pointermove", x);
  assert.equal(leftovers(), 3);
  pointer("pointerup", 100);
  await pass();
  assert.deepEqual([calls, leftovers()], [["lift hand:G7", "drop lane:3"], 0]);
});

it("takes a trembling press for a tap", () => {
  drag([7]);
  card.click();
  assert.deepEqual(calls, ["tap"]);
});

it("does not take the end of a drag for a tap, but hears the next one", async () => {
  drag([100, 0]);
  card.click();
  assert.deepEqual(calls, ["lift hand:G7"]);
  await pass();
  card.click();
  assert.equal(calls.at(-1), "tap");
});

it("drops nothing when the system takes the touch away", async () => {
  drag([100], "pointercancel");
  await pass();
  assert.deepEqual([calls, leftovers()], [["lift hand:G7"], 0]);
});

it("leaves a card that may not be lifted", () => {
  mayLift = false;
  drag([50, 100]);
  assert.deepEqual([calls, leftovers()], [["lift hand:G7"], 0]);
});

it("is not begun by a second finger or the right button", () => {
  drag([100], "pointerup", { isPrimary: false });
  drag([100], "pointerup", { button: 2 });
  assert.deepEqual(calls, []);
});
