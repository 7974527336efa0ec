/** Whose games are whose, on a device that several people use. */

import { h } from "../../dom.js";
import { t } from "../../i18n.js";
import { guarded } from "../../ui/controls.js";
import { notebook } from "./notebook.js";

/** @param {string} who */
export function nameOf(who) {
  return who || t("game.You");
}

/** Everyone who has a game here, the latest first. */
export function people() {
  return [...new Set(notebook().games.map(({ who }) => who))];
}

/** A name as it is already kept, if it differs from that only in case, width or spaces. @param {string} typed */
export function personCalled(typed) {
  const tidy = (/** @type {string} */ name) => name.normalize("NFKC").trim().replace(/\s+/g, " ");
  return people().find((who) => tidy(who).toLowerCase() === tidy(typed).toLowerCase()) ?? tidy(typed);
}

/**
 * @param {string} who the name to begin with
 * @param {(who: string) => unknown} onName may throw, to refuse it
 * @param {string} [key] a form with another key forgets what was typed
 */
export function nameForm(who, onName, key = "") {
  const onsubmit = guarded(({ target }) => onName(personCalled(target.elements.who.value)));
  const known = people().map((value) => value && h("option", { value }));
  return h(
    "form.stack",
    { onsubmit, "data-key": key },
    h(
      "label.field",
      {},
      h("span.field-label", {}, t("mistakes.name")),
      h("input.input", { name: "who", value: who, maxlength: 40, list: "people", placeholder: t("game.You") }),
      h("small.soft", {}, t("mistakes.name-hint")),
    ),
    h("datalist", { id: "people" }, known),
    h("button.button.primary", { type: "submit", "data-action": "keep" }, t("mistakes.keep")),
  );
}
