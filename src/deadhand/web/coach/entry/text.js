/** A record as text: typed, pasted or opened from a file. */

import { h } from "../../dom.js";
import { say, t, wordsOf } from "../../i18n.js";
import { readEntry } from "../../net/entries.js";
import { forget, load, save } from "../../storage.js";
import { button, field } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { toast } from "../../ui/toast.js";
import { DRAFTS } from "./shelf.js";

/**
 * What is typed is kept until it is used or discarded.
 * @param {string} id of the entry, or the kind of a new game
 * @param {string} record the entry's present text, or "" for a new game
 * @param {(entry: import("../../net/entries.js").Entry, isStale: boolean) => unknown} use the text is stale if it was
 *   begun from another record
 */
export function openText(id, record, use) {
  const name = DRAFTS.text(id);
  const fresh = { base: record, text: record };
  let draft = load(name, fresh);
  let fault = "";

  /** @param {string | File | undefined} source */
  async function read(source) {
    if (source === undefined) return;
    try {
      const { entry, notice } = await readEntry(source);
      if (dialog.signal.aborted) return;
      dialog.close();
      await use(entry, typeof source !== "string" || draft.base !== record);
      if (typeof source === "string") forget(name);
      if (notice) toast(say(notice));
    } catch (error) {
      fault = wordsOf(error);
      draw();
    }
  }

  /** @param {typeof draft} changed */
  function keep(changed) {
    draft = changed;
    if (draft === fresh) forget(name);
    else save(name, draft);
    draw();
  }

  function draw() {
    const oninput = (/** @type {{target: HTMLTextAreaElement}} */ { target }) => keep({ ...draft, text: target.value });
    const onchange = async (/** @type {{target: HTMLInputElement}} */ { target }) => {
      await read(target.files?.[0]);
      target.value = ""; // So that the same file can be chosen again, once it is mended.
    };
    const typing = { rows: 10, value: draft.text, spellcheck: false, autocapitalize: "off", oninput };
    const example = !record && [h("h3", {}, t("entry.text.example")), drawExample(id)];
    dialog.update(
      t("entry.text.title"),
      h("small.soft", {}, t("entry.text.hint")),
      field(t("entry.text.label"), h("textarea.input.entry-text", typing)),
      h("p.entry-fault", { role: "alert" }, fault),
      h("input", { type: "file", hidden: true, onchange }),
      h(
        "div.row",
        {},
        button(t("entry.text.use"), () => read(draft.text), { kind: "primary", name: "use" }),
        !record &&
          button(t("entry.text.file"), () => dialog.element.querySelector("input")?.click(), { icon: "upload" }),
        draft.text !== record && button(t("entry.text.reset"), () => keep(fresh), { kind: "quiet", name: "reset" }),
      ),
      example,
    );
  }

  const dialog = openDialog(t("entry.text.title"), null);
  draw();
}

/** @param {string} game */
function drawExample(game) {
  return h(
    "pre.entry-text",
    { translate: false },
    t(`entry.${game}.help.example`, { game, header: "Deadhand seat record 1" }),
  );
}
