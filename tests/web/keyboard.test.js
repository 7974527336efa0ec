import { freshPage } from "./browser.js";

import assert from "node:assert/strict";
import { beforeEach, it } from "node:test";
import { enableKeys, focusLit } from "../../src/deadhand/web/boards/keyboard.js";

/** Each spot's place on the board. */
const SPOTS = { done: [0, 0], near: [60, 50], far: [150, 0], below: [0, 100] };
let board, calls;

const spot = (name) => board.querySelector(`[data-spot=${name}]`);
const focused = () => document.activeElement.dataset.spot;

/** Answers whether the key was left to the browser. */
function press(key, more) {
  return board.dispatchEvent(new KeyboardEvent("keydown", { key, cancelable: true, ...more }));
}

beforeEach(async () => {
  await freshPage();
  board = document.body.appendChild(document.createElement("div"));
  for (const [name, [x, y]] of Object.entries(SPOTS)) {
    const button = board.appendChild(document.createElement("button"));
    Object.assign(button, { tabIndex: 0, getBoundingClientRect: () => ({ x, y, width: 40, height: 40 }) });
    button.dataset.spot = name;
  }
  calls = [];
  enableKeys(board, { digit: (digit) => calls.push(digit), cancel: () => calls.push("cancel") });
});

it("moves straight ahead rather than to a nearer spot off to the side, and stops at the edge", () => {
  spot("done").focus();
  const path = ["ArrowDown", "ArrowDown", "ArrowUp", "ArrowRight"].map((key) => (press(key), focused()));
  assert.deepEqual(path, ["below", "below", "done", "far"]);
});

it("takes digits and Escape", () => {
  assert.deepEqual([press("3"), press("Escape"), calls], [false, false, [3, "cancel"]]);
});

it("leaves a held digit, a shortcut and other keys to the browser", () => {
  const left = [press("3", { repeat: true }), press("3", { ctrlKey: true }), press("0"), press("Tab")];
  assert.deepEqual([left, calls], [[true, true, true, true], []]);
});

it("focuses what is pointed out, else a real choice, and declining last", () => {
  const focusAfter = (name, ...marks) => {
    for (const mark of marks) spot(name).setAttribute(mark, "");
    document.activeElement.blur();
    focusLit(board);
    return focused();
  };
  assert.equal(focusAfter("done", "data-lit"), "done");
  assert.equal(focusAfter("far", "data-lit"), "far");
  assert.equal(focusAfter("below", "data-lit", "data-marked"), "below");
});

it("does not pull the focus back from outside the board", () => {
  const outside = document.body.appendChild(document.createElement("button"));
  spot("far").setAttribute("data-lit", "");
  outside.focus();
  focusLit(board);
  assert.ok(document.activeElement === outside);
});
