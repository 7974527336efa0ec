/** Short notices that pass by themselves. */

import { element, h } from "../dom.js";
import { wordsOf } from "../i18n.js";
import { showOnTop } from "./overlay.js";

const BASE_MS = 2500;
const MS_A_LETTER = 50;

/** Tell a screen reader, and nobody else. @param {string} text */
export function announce(text) {
  // A modal dialog silences everything outside it, so each has an announcer of its own.
  const inDialog = [...document.querySelectorAll("dialog[open] > [role=status]")].at(-1);
  (inDialog ?? document.getElementById("announcer"))?.replaceChildren(element(h("p", {}, text)));
}

/**
 * @param {string} text
 * @param {"news" | "error"} [kind]
 */
export function toast(text, kind = "news") {
  const notice = element(h(`div.toast.${kind}`, { "aria-hidden": "true" }, text));
  document.querySelector(".toast")?.remove();
  showOnTop(notice);
  announce(text);
  setTimeout(() => notice.remove(), BASE_MS + MS_A_LETTER * text.length);
}

/** @param {unknown} error */
export function toastError(error) {
  if (error instanceof TypeError) reportError(error);
  toast(wordsOf(error), "error");
}
