import { freshPage } from "./browser.js";

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, it, mock } from "node:test";
import { h, lazy, render } from "../../src/deadhand/web/dom.js";

let root;

beforeEach(async () => {
  await freshPage();
  root = document.body.appendChild(document.createElement("div"));
});

it("ships Preact and its licence exactly as the pinned package has them", () => {
  const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf-8");
  assert.ok(read("src/deadhand/web/vendor/preact.js") === read("node_modules/preact/dist/preact.mjs"));
  assert.equal(read("src/deadhand/web/vendor/preact.LICENSE.txt"), read("node_modules/preact/LICENSE"));
});

it("shows text as text, and leaves out what is false or missing", () => {
  render(root, h("p.a.b", { title: false, "data-on": true, "data-off": false }, "<b>", [0, false, "", null]));
  const line = root.firstChild;
  assert.deepEqual([line.textContent, line.childElementCount, line.className], ["<b>0", 0, "a b"]);
  assert.deepEqual([line.getAttributeNames(), line.dataset.on], [["class", "data-on"], ""]);
});

it("keeps a focused button, with its newest handler, when something appears before it", () => {
  const [old, newest] = [mock.fn(), mock.fn()];
  render(root, h("button.go", { onclick: old }));
  root.firstChild.focus();
  render(root, h("button.undo"), h("button.go.lit", { onclick: newest }));
  document.activeElement.click();
  assert.deepEqual([old.mock.callCount(), newest.mock.callCount()], [0, 1]);
});

it("leaves a field as it is being typed, and gives it its value afterwards", () => {
  const draw = () => render(root, h("input", { value: 0 }));
  draw();
  const field = root.firstChild;
  field.focus();
  field.value = "";
  draw();
  assert.equal(field.value, "");
  field.blur();
  draw();
  assert.equal(field.value, "0");
});

it("switches back a box whose change was not taken", () => {
  const draw = () => render(root, h("input", { type: "checkbox", checked: false }));
  draw();
  root.firstChild.checked = true;
  draw();
  assert.equal(root.firstChild.checked, false);
});

it("builds a lazy element's children only for new inputs, and its attributes always", () => {
  const built = [];
  for (const [title, input] of ["1a", "2b", "3b"]) {
    render(
      root,
      lazy(h("p", { title }), [input], () => built.push(input) && input),
    );
  }
  assert.deepEqual([built, root.firstChild.title, root.textContent], [["a", "b"], "3", "b"]);
});
