/** One game while it is being entered: its lines, the place among them, and taking changes back. It draws nothing. */

import { t } from "../../i18n.js";
import { followEntry, isBadInput } from "../../net/entries.js";
import { entryOf, isCurrent, keepEntry } from "./shelf.js";

/** @typedef {import("../../net/entries.js").Entry} Entry */
/** @typedef {import("../../net/entries.js").Followed} Followed */
/** @typedef {{at: number, inserts: boolean}} Cursor The line that the next move replaces, or goes before. */

export class Session {
  /** What the rules make of the entry. It is null only until the first answer. @type {Followed | null} */
  followed = null;
  /** Null at the end of the game's lines, or at the first that does not follow. @type {Cursor | null} */
  cursor = null;
  /** Why the screen is behind the entry, if it is. @type {unknown} */
  fault = null;
  /** Until an answer has come, the screen is out of date and takes no move. */
  isBusy = false;
  /** Settles with the latest request. */
  answered = Promise.resolve();
  /** The entries before each change made here. @type {Entry[]} */
  #history = [];
  #requests = 0;
  #onChange;

  /**
   * @param {string} id
   * @param {() => void} onChange called when a request begins, and when the latest one ends
   */
  constructor(id, onChange) {
    this.id = id;
    this.entry = entryOf(id);
    this.#onChange = onChange;
  }

  get canUndo() {
    return this.#history.length > 0 || (this.entry.moves.length > 0 && !this.followed?.line);
  }

  /** Take up what another tab has stored, if anything. */
  async catchUp() {
    if (isCurrent(this.id, this.entry)) return;
    [this.#history, this.cursor] = [[], null];
    await this.refresh(() => entryOf(this.id));
  }

  /** @param {Cursor | null} cursor */
  moveTo(cursor) {
    this.cursor = cursor;
    return this.refresh();
  }

  /** Enter a move of the seat that is to act here. @param {string} move */
  async enter(move) {
    const { at = 0, next, snag } = this.followed ?? {};
    const inserts = this.cursor ? this.cursor.inserts : snag?.is_gap;
    if (next) await this.splice(at, inserts ? 0 : 1, `p${next.seat + 1} ${move}`);
  }

  /**
   * @param {number} at
   * @param {number} count of the lines to take out
   * @param {string[]} lines to put in their place
   */
  splice(at, count, ...lines) {
    return this.change({ ...this.entry, moves: this.entry.moves.toSpliced(at, count, ...lines) });
  }

  /** After a reload there is no history, and the last move that was tapped is taken back. */
  async undo() {
    if (this.isBusy || !this.canUndo || !this.followed) return;
    await this.#store(
      this.#history.pop() ?? { ...this.entry, moves: this.entry.moves.slice(0, this.followed.entered) },
    );
  }

  /**
   * A change that is refused, such as one past a limit, is taken back: with it the game would never open again.
   * @param {Entry} entry
   */
  async change(entry) {
    if (this.isBusy || this.fault) return;
    this.#history.push(this.entry);
    await this.#store(entry);
    const { fault } = this;
    if (!isBadInput(fault)) return;
    await this.undo();
    throw fault;
  }

  /** A change is stored before it is sent, so that neither a reload nor a lost answer loses it. @param {Entry} entry */
  async #store(entry) {
    if (!isCurrent(this.id, this.entry)) {
      await this.catchUp();
      throw new Error(t("entry.other-tab"));
    }
    keepEntry(entry, this.id);
    this.cursor = null;
    await this.refresh(() => entry);
  }

  /** @param {() => Entry} [latest] */
  refresh(latest = () => this.entry) {
    return (this.answered = this.#follow(latest));
  }

  /** @param {() => Entry} latest */
  async #follow(latest) {
    const request = ++this.#requests;
    this.isBusy = true;
    this.#onChange();
    try {
      const sent = (this.entry = latest());
      const followed = await followEntry(sent, this.cursor?.at);
      if (request !== this.#requests) return;
      const proper = { ...sent, moves: followed.moves };
      if (isCurrent(this.id, sent) && !isCurrent(this.id, proper)) keepEntry(proper, this.id);
      [this.entry, this.followed, this.fault] = [proper, followed, null];
    } catch (error) {
      if (request !== this.#requests) return;
      this.fault = error;
    }
    this.isBusy = false;
    this.#onChange();
  }
}
