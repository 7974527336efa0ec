/** The dialogs that ask for the club word, and that tell what the operator has done. */

import { h } from "../dom.js";
import { t, wordsOf } from "../i18n.js";
import { giveWord, onWordNeeded, operatorNotices } from "../net/operator.js";
import { button, field, guarded } from "./controls.js";
import { openDialog } from "./dialog.js";

const TYPING = { autocomplete: "off", autocapitalize: "none", autocorrect: "off", spellcheck: false, maxlength: 200 };

/** From now on, a request that needs the club word asks for it, and then goes on. */
export function askForWordWhenNeeded() {
  /** @type {Promise<boolean> | undefined} */
  let asking;
  onWordNeeded(() => (asking ??= askForWord().finally(() => (asking = undefined))));
}

/** @returns {Promise<boolean>} whether it was given */
function askForWord() {
  return new Promise((resolve) => {
    const title = t("operator.word.title");
    const onsubmit = guarded(async ({ target }) => {
      try {
        await giveWord(target.elements.word.value);
        resolve(!dialog.signal.aborted);
        dialog.close();
      } catch (error) {
        dialog.update(title, form(wordsOf(error)));
        target.elements.word.select();
      }
    });
    const form = (/** @type {string} */ problem) =>
      h(
        "form.stack",
        { onsubmit },
        h("p", {}, t("operator.word.why")),
        field(title, h("input.input", { name: "word", required: true, enterkeyhint: "go", ...TYPING })),
        h("div", { role: "alert" }, problem && h("p.notice.error", {}, problem)),
        h("button.button.primary", {}, t("operator.word.send")),
      );
    const dialog = openDialog(title, form(""));
    dialog.element.querySelector("input")?.focus();
    dialog.signal.addEventListener("abort", () => resolve(false));
  });
}

/** Tell the player of any game or name of theirs that the operator has removed while they were away. */
export async function tellOperatorNotices() {
  const notices = [...new Set(await operatorNotices())];
  if (!notices.length) return;
  const done = button(t("web.close"), () => dialog.close(), { kind: "primary" });
  const dialog = openDialog(t("operator.notice.title"), [...notices.map((words) => h("p", {}, words)), done]);
}
