import { freshPage } from "./browser.js";

import assert from "node:assert/strict";
import { beforeEach, it } from "node:test";
import { houseRules } from "../../src/deadhand/web/setup/describe.js";
import { keepDraft, lastDraft, presetOf, requestOf } from "../../src/deadhand/web/setup/draft.js";

beforeEach(freshPage);

/** A game that no page knows, so all that the form does with it comes from here. */
const USUAL = { wind: "calm", tide: "high", mix: { A1: 2, B1: 1 }, first: 0 };
const RULES = {
  players: [2],
  choices: { 2: { wind: ["calm", "gale"], tide: ["high", "low"], first: [0, 1] } },
  defaults: { 2: USUAL },
  presets: { standard: {}, storm: { wind: "gale" } },
  former: { tide: "low" },
};

function remembered(options) {
  keepDraft("boats", { ...lastDraft("boats", RULES, ["medium"]), options });
  return lastDraft("boats", RULES, ["medium"]);
}

it("gives a remembered form today's default for an option that came later", () => {
  assert.deepEqual(requestOf("boats", RULES, remembered({ wind: "gale" })).options, { ...USUAL, wind: "gale" });
});

it("drops remembered options and values that the game does not have", () => {
  assert.deepEqual(requestOf("boats", RULES, remembered({ wind: "gone", mix: 3, oars: 2, first: 5 })).options, USUAL);
});

it("names the preset that the options amount to, whoever starts", () => {
  const presets = [{ first: 1 }, { wind: "gale" }, { tide: "low" }].map((each) => presetOf(RULES, remembered(each)));
  assert.deepEqual(presets, ["standard", "storm", undefined]);
});

it("counts as house rules all that differs from the defaults, except who starts", () => {
  const listed = (options) => houseRules("boats", RULES, { players: 2, options: { ...USUAL, ...options } });
  assert.deepEqual(listed({ first: 1, mix: { B1: 1, A1: 2, C1: 0 } }), []);
  assert.deepEqual(listed({ tide: "low", mix: { A1: 2 } }), ["rules.boats.house.tide.low", "rules.boats.house.mix"]);
});
