import { freshPage } from "./browser.js";

import assert from "node:assert/strict";
import { it } from "node:test";
import { everything, load, mergeIn, save } from "../../src/deadhand/web/storage.js";

it("adds a backup's progress to this browser's, takes its settings, and skips what it cannot read", async () => {
  await freshPage();
  save("puzzles", { solved: { a: 0 }, days: ["1", "2"] });
  save("settings", { name: "Ann" });
  const backup = { ...everything(), later: { version: 2, data: [1] }, damaged: null };

  await freshPage();
  save("puzzles", { solved: { b: 1 }, days: ["2", "3"] });
  save("settings", { name: "", pace: 0 });
  mergeIn(backup);
  mergeIn(backup);
  assert.deepEqual(load("puzzles", {}), { solved: { a: 0, b: 1 }, days: ["2", "3", "1"] });
  assert.deepEqual(load("settings", {}), { name: "Ann", pace: 0 });
  assert.deepEqual(Object.keys(everything()).sort(), ["puzzles", "settings"]);
});

it("restores a set-up or a score sheet whole, and never into one that is here", async () => {
  await freshPage();
  save("setup.lawn", { seats: [{ kind: "here" }, { kind: "master" }] });
  save("sheet.lawn", { "1:0": "5", "2:0": "3" });
  save("sheet.troublez", { "1:0": "20" });
  const backup = everything();

  await freshPage();
  save("setup.lawn", { seats: [{ kind: "here" }, { kind: "easy" }] });
  save("sheet.lawn", { "1:0": "2" });
  mergeIn(backup);
  assert.deepEqual(load("setup.lawn", {}), { seats: [{ kind: "here" }, { kind: "easy" }] });
  assert.deepEqual([load("sheet.lawn", {}), load("sheet.troublez", {})], [{ "1:0": "2" }, { "1:0": "20" }]);
});
