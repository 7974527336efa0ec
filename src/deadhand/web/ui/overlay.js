/** Small things that lie over the page: passing notices and short menus. */

import { element, h } from "../dom.js";

/**
 * Put a notice over everything, even an open dialog. Its style gives it a fixed position.
 * @param {HTMLElement} notice
 */
export function showOnTop(notice) {
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  if (Object.hasOwn(HTMLElement.prototype, "popover")) {
    document.body.append(notice);
    notice.setAttribute("popover", "manual");
    notice.showPopover(); // Older browsers: the other branch.
  } else {
    (dialog ?? document.body).append(notice);
    dialog?.addEventListener("close", () => notice.parentNode && showOnTop(notice));
  }
}

/**
 * A menu that closes at the next tap, on it or beside it, or at Escape.
 * @param {string} kind its class
 * @param {string} label
 * @param {import("../dom.js").Child[]} items
 */
export function openPopup(kind, label, ...items) {
  const menu = /** @type {HTMLDialogElement} */ (element(h(`dialog.${kind}`, { "aria-label": label }, ...items)));
  menu.addEventListener("click", () => menu.close());
  menu.addEventListener("close", () => menu.remove());
  document.body.append(menu);
  menu.showModal();
}
