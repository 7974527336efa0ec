/** A control for one of a game's options, whose values come from the server. */

import { knows, t } from "../i18n.js";
import { field, select, toggle } from "../ui/controls.js";

/** @typedef {import("../net/types.js").OptionValue} OptionValue */

/** @param {string} name */
export function optionLabel(name) {
  return t(`web.option.${name}`);
}

/** @param {string} name */
export function optionHint(name) {
  return knows(`web.option.${name}.hint`) ? t(`web.option.${name}.hint`) : undefined;
}

/**
 * Each option that leaves a choice to this many players, with its values. Who starts is asked apart.
 * @param {import("../net/types.js").GameInfo} rules
 * @param {number} players
 */
export function openChoices(rules, players) {
  return Object.entries(rules.choices[players] ?? {}).filter(([name, values]) => name !== "first" && values.length > 1);
}

/**
 * A switch or a list.
 * @param {string} name
 * @param {OptionValue[]} values
 * @param {OptionValue | undefined} value
 * @param {(value: OptionValue) => unknown} onChange
 */
export function optionField(name, values, value, onChange) {
  if (typeof values[0] === "boolean") return toggle(optionLabel(name), value === true, onChange, optionHint(name));
  /** @type {[OptionValue, string][]} */
  const choices = values.map((each) => [each, t(`web.option.${name}.${each}`)]);
  return field(optionLabel(name), select(choices, value ?? "", onChange));
}
