/** A position as text, in a dialog: to copy, and in the editor to paste or type. */

import { here } from "../../address.js";
import { h } from "../../dom.js";
import { say, t, wordsOf } from "../../i18n.js";
import { checkPosition } from "../../net/analysis.js";
import { serverInfo } from "../../net/info.js";
import { button } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { copyField, linkBox, publicUrl } from "../../ui/share.js";

/** Characters. A longer text might make the address too long to load. */
const LONGEST_IN_ADDRESS = 2000;

/** Show a position's text, and the link to the present page. @param {string} position */
export async function sharePosition(position) {
  const url = publicUrl(await serverInfo(), here().path + here().search);
  openDialog(t("referee.share"), [textBox(position), copyButton(), linkBox(t("editor.link"), url)]);
}

/** The editor's text. What has been typed stays until it has been read, or the reader puts it aside. */
export class TextSheet {
  /** Empty while the box shows the editor's own position. */
  typed = "";
  #problem = "";
  /** @type {import("../../ui/dialog.js").Dialog | null} */
  #dialog = null;
  #position;
  #onTried;
  #onRead;

  /**
   * @param {() => string} position
   * @param {() => unknown} onTried `unread` may have changed
   * @param {(draft: import("./part.js").Draft) => unknown} onRead
   */
  constructor(position, onTried, onRead) {
    this.#position = position;
    this.#onTried = onTried;
    this.#onRead = onRead;
  }

  /** What the address should keep of it. */
  get unread() {
    return this.typed.length <= LONGEST_IN_ADDRESS ? this.typed : "";
  }

  open() {
    this.#dialog = openDialog(t("editor.text"), null);
    this.#dialog.signal.addEventListener("abort", this.#onTried);
    this.#draw();
  }

  /** Open it on a text that was not read, and say why if there is a reason. @param {string} text */
  async mend(text) {
    this.typed = text;
    this.open();
    await this.#try();
  }

  async #try() {
    const { draft, problem } = await checkPosition(this.typed || this.#position()).then(
      (heard) => ({ draft: heard.draft, problem: !heard.draft && heard.refusal ? say(heard.refusal) : "" }),
      (error) => ({ draft: null, problem: wordsOf(error) }),
    );
    this.#problem = problem;
    this.#onTried();
    this.#draw();
    return draft;
  }

  async #read() {
    const draft = await this.#try();
    if (!draft || !this.#dialog?.element.open) return;
    this.#dialog.close();
    this.#onRead(draft);
    this.typed = "";
  }

  /** @param {string} typed */
  #type(typed) {
    // An emptied box stays empty, to be pasted into.
    this.typed = typed;
    if (typed) this.#draw();
  }

  #draw() {
    const restore = () => {
      [this.typed, this.#problem] = ["", ""];
      this.#draw();
    };
    this.#dialog?.update(
      t("editor.text"),
      h("p.soft", {}, t("editor.text.hint")),
      textBox(this.typed || this.#position(), (typed) => this.#type(typed)),
      h("p.editor-refusal", { role: "alert" }, this.#problem),
      h(
        "div.row",
        {},
        button(t("editor.text.read"), () => this.#read(), { kind: "primary", name: "read" }),
        copyButton(),
        button(t("editor.text.restore"), restore, { kind: "quiet", name: "restore", disabled: !this.typed }),
      ),
    );
  }
}

/**
 * @param {string} value
 * @param {(typed: string) => unknown} [onType]
 */
function textBox(value, onType) {
  const oninput = (/** @type {{target: HTMLTextAreaElement}} */ { target }) => onType?.(target.value);
  const plain = { spellcheck: false, autocapitalize: "off", translate: false };
  return h("textarea.input.position-text", {
    ...{ value, rows: 10, readonly: !onType, "aria-label": t("editor.text"), oninput },
    ...plain,
  });
}

function copyButton() {
  const copy = (/** @type {{currentTarget: HTMLElement}} */ { currentTarget }) => {
    const box = currentTarget.closest("dialog")?.querySelector("textarea");
    return box && copyField(box);
  };
  return button(t("editor.text.copy"), copy, { icon: "copy", name: "copy-text" });
}
