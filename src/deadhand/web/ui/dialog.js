/** Modal dialogs: a sheet from the bottom on a phone, a box in the middle on a desktop. */

import { h, render } from "../dom.js";
import { t } from "../i18n.js";
import { button, iconButton } from "./controls.js";

/** @typedef {import("../dom.js").Child} Child */

/** A tap outside a dialog closes it, but not one so soon that it was meant for what lay there before. */
const STRAY_TAP_MS = 500;

/**
 * @typedef {object} Dialog
 * @property {HTMLDialogElement} element
 * @property {(title: string, ...content: Child[]) => void} update
 * @property {() => void} close
 * @property {AbortSignal} signal aborts when it closes
 */

/**
 * @param {string} title
 * @param {Child} content
 * @param {string} [kind] a class, such as "wide"
 * @returns {Dialog}
 */
export function openDialog(title, content, kind = "plain") {
  const element = Object.assign(document.createElement("dialog"), { className: `dialog ${kind}` });
  const life = new AbortController();
  const close = () => element.close();

  /** @type {Dialog["update"]} */
  function update(heading, ...children) {
    element.setAttribute("aria-label", heading);
    render(
      element,
      h(
        "div.dialog-head",
        {},
        h("h2", { tabindex: -1, autofocus: true }, heading),
        iconButton("close", t("web.close"), close, { name: "close" }),
      ),
      h("div.dialog-body", { tabindex: 0, role: "group", "aria-label": heading }, ...children),
      h("div.unseen", { role: "status" }),
    );
  }

  update(title, content);
  const readyAt = performance.now() + STRAY_TAP_MS;
  element.addEventListener("pointerdown", ({ target, timeStamp }) => {
    if (target === element && timeStamp > readyAt) close();
  });
  element.addEventListener("close", () => {
    element.remove();
    life.abort();
  });
  document.body.append(element);
  element.showModal();
  return { element, update, close, signal: life.signal };
}

/**
 * Ask before something that cannot be undone.
 * @param {string} title also the label of the button that agrees
 * @param {string} question
 * @returns {Promise<boolean>}
 */
export function confirmed(title, question) {
  return new Promise((resolve) => {
    const answer = (/** @type {boolean} */ yes) => () => {
      resolve(yes);
      dialog.close();
    };
    const no = button(t("web.cancel"), answer(false));
    const yes = button(title, answer(true), { kind: "danger", name: "confirm" });
    const dialog = openDialog(title, [h("p", {}, question), h("div.row.end", {}, no, yes)]);
    dialog.signal.addEventListener("abort", () => resolve(false));
  });
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}
