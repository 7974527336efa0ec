/** A position lives in the page's address, in the same query that the server is asked. So its link can be shared. */

import { here, replaceAddress } from "../../address.js";
import { h } from "../../dom.js";
import { t, wordsOf } from "../../i18n.js";
import { askReferee } from "../../net/coach.js";
import { fetchQr, serverInfo } from "../../net/info.js";
import { iconButton } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { linkBox, publicUrl, qrCode } from "../../ui/share.js";

const LINK_VERSION = 1;

/**
 * @template T
 * @typedef {{data?: T, error?: string}} Answer
 */

/** Refuse a link that a later release has made. @param {URLSearchParams} query */
export function checkVersion(query) {
  if (Number(query.get("v")) > LINK_VERSION) throw new Error(t("referee.error.newer-link"));
}

/**
 * A query from fields. A list repeats its name, and what is false or null is left out.
 * @param {Record<string, string | number | boolean | null | string[]>} fields
 */
export function queryOf(fields) {
  const given = Object.entries(fields).filter(([, value]) => value !== false && value !== null);
  return new URLSearchParams(given.flatMap(([name, value]) => [value].flat().map((each) => [name, String(each)])));
}

/**
 * The codes in a link's text that are among `known`, to be drawn even if the server refuses the position.
 * @param {string | null | undefined} text
 * @param {string[]} known
 */
export function codesIn(text, known) {
  return (text ?? "")
    .toUpperCase()
    .split(/[\s,]+/)
    .filter((code) => known.includes(code));
}

/**
 * Asks one route about a position that keeps changing.
 * @template T what the route answers
 */
export class Inquiry {
  #route;
  #signal;
  #asked = 0;

  /**
   * @param {string} route
   * @param {AbortSignal} signal
   */
  constructor(route, signal) {
    this.#route = route;
    this.#signal = signal;
  }

  /** Put a position into the address, and drop any answer that is still on its way. @param {URLSearchParams} query */
  note(query) {
    this.#asked += 1;
    const fields = [["v", String(LINK_VERSION)], ...[...query].filter(([name]) => name !== "v")];
    if (!this.#signal.aborted) replaceAddress(`${here().path}?${new URLSearchParams(fields)}`);
  }

  /**
   * Note a position and ask about it. Answers null if a newer one has been noted meanwhile.
   * @param {URLSearchParams} query
   * @returns {Promise<Answer<T> | null>}
   */
  async ask(query) {
    this.note(query);
    const mine = this.#asked;
    const answer = await askReferee(this.#route, query).then(
      (data) => ({ data }),
      (error) => ({ error: wordsOf(error) }),
    );
    return mine === this.#asked && !this.#signal.aborted ? answer : null;
  }
}

/**
 * The buttons that every position has.
 * @param {() => unknown} clear
 * @param {string} [editor] the address at which the editor goes on from it
 */
export function positionButtons(clear, editor) {
  return h(
    "div.ref-buttons",
    {},
    editor && iconButton("grid", t("editor.from-referee"), editor, { name: "analyse" }),
    iconButton("trash", t("referee.clear"), clear, { name: "clear" }),
    iconButton("link", t("referee.share"), share, { name: "share" }),
  );
}

/** @param {Answer<unknown> | null} answer */
export function drawError(answer) {
  return answer?.error && h("p.notice.error", { role: "alert" }, answer.error);
}

async function share() {
  const url = publicUrl(await serverInfo(), here().path + here().search);
  const code = url.length <= 300 ? qrCode(await fetchQr(url)) : null;
  openDialog(t("referee.share"), [linkBox(t("referee.share"), url), code], "ref-share");
}
