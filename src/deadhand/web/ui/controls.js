/** Buttons and form fields. Their styles are in styles/controls.css. */

import { icon } from "../art/art.js";
import { h } from "../dom.js";
import { toastError } from "./toast.js";

/** @typedef {import("../dom.js").Child} Child */
/** @typedef {string | ((event: any) => unknown)} Action a path to go to, or something to do */

/**
 * @typedef {object} Look
 * @property {string} [icon]
 * @property {string} [kind] classes joined by dots: "primary", "danger", "quiet", "big", "small"
 * @property {boolean} [disabled]
 * @property {boolean} [pressed] for a button that switches something on and off
 * @property {boolean} [repeats] whether quick taps all count, as on a button that steps through moves
 * @property {string} [name] becomes `data-action`
 */

/** Buttons whose action has not finished; a second tap on one does nothing. */
const busy = new WeakSet();

/**
 * A button with a label. If its action fails, a toast says why.
 * @param {string} label
 * @param {Action} action
 * @param {Look} [look]
 */
export function button(label, action, look = {}) {
  return control("button", action, look, {}, h("span", {}, label));
}

/**
 * A button that shows only an icon.
 * @param {string} drawing
 * @param {string} label
 * @param {Action} action
 * @param {Look} [look]
 */
export function iconButton(drawing, label, action, look = {}) {
  return control("icon-button", action, { ...look, icon: drawing }, { "aria-label": label, title: label }, null);
}

/**
 * @param {string} className
 * @param {Action} action
 * @param {Look} look
 * @param {import("../dom.js").Attributes} attributes
 * @param {Child} content
 */
function control(className, action, { icon: drawing, kind, disabled, pressed, repeats, name }, attributes, content) {
  const classes = [className, kind].filter(Boolean).join(".");
  const common = { ...attributes, "data-action": name, "data-repeats": repeats, "aria-pressed": pressed?.toString() };
  const picture = drawing && icon(drawing);
  if (typeof action === "string") return h(`a.${classes}`, { ...common, href: action }, picture, content);
  // A disabled button would drop the keyboard's focus, so it only says that it is.
  const state = disabled ? { "aria-disabled": "true" } : { onclick: guarded(action) };
  return h(`button.${classes}`, { ...common, ...state, type: "button" }, picture, content);
}

/**
 * A handler for a click or a form's submission that runs one action at a time and reports its failure.
 * @param {(event: any) => unknown} action
 */
export function guarded(action) {
  return async (/** @type {Event} */ event) => {
    const source = /** @type {EventTarget} */ (event.currentTarget);
    event.preventDefault();
    if (busy.has(source)) return;
    busy.add(source);
    try {
      await action(event);
    } catch (error) {
      toastError(error);
    } finally {
      busy.delete(source);
    }
  };
}

/**
 * A control under its label.
 * @param {string} label
 * @param {Child} input
 */
export function field(label, input) {
  return h("label.field", {}, h("span.field-label", {}, label), input);
}

/**
 * A switch, with an optional line that explains it.
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} onChange
 * @param {string} [hint]
 */
export function toggle(label, checked, onChange, hint) {
  const onchange = (/** @type {{target: HTMLInputElement}} */ event) => onChange(event.target.checked);
  return h(
    "label.toggle",
    {},
    h("span", {}, label, hint && h("small", {}, hint)),
    h("input", { type: "checkbox", role: "switch", checked, onchange }),
  );
}

/**
 * A row of choices of which one is on.
 * @template T
 * @param {string} label also names the group, so it must be the only one of its wording on the page
 * @param {[T, Child][]} choices each value with its label
 * @param {T} value
 * @param {(value: T) => unknown} onChange
 */
export function segmented(label, choices, value, onChange) {
  const radios = choices.map(([choice, text]) =>
    h(
      "label",
      {},
      h("input", { type: "radio", name: label, checked: choice === value, onchange: () => onChange(choice) }),
      h("span", {}, text),
    ),
  );
  return h("fieldset.field", {}, h("legend.field-label", {}, label), h("div.segmented", {}, radios));
}

/**
 * A drop-down list.
 * @template T
 * @param {[T, string][]} choices each value with its label
 * @param {T} value
 * @param {(value: T) => unknown} onChange
 * @param {import("../dom.js").Attributes} [attributes]
 */
export function select(choices, value, onChange, attributes = {}) {
  const onchange = (/** @type {{target: HTMLSelectElement}} */ { target }) => {
    const chosen = choices[target.selectedIndex];
    if (chosen) onChange(chosen[0]);
  };
  const options = choices.map(([, text]) => h("option", { value: text }, text));
  const shown = choices.find(([choice]) => choice === value) ?? choices[0];
  return h("select.input", { ...attributes, value: shown?.[1], onchange }, options);
}
