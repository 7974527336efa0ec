/** The game in plain sentences, for the eye and for a screen reader. */

import { append, element, h, render } from "../dom.js";
import { say, t } from "../i18n.js";

/** @typedef {import("../net/types.js").Message} Message */

/** How many sentences stay in the live region, for a screen reader that is still speaking them. */
const SPOKEN_LINES = 12;

export class Log {
  /** The list to read. It keeps to its end by its style, unless the reader has scrolled back. */
  element = element(h("div.log", { tabindex: 0, role: "group", "aria-label": t("web.table.log") }));
  /** Speaks each new sentence, even while the list is out of sight. */
  announcer = element(h("div.unseen", { role: "log" }));
  #list = element(h("ol", { "data-empty": t("web.table.log-empty") }));
  #seatChanges = element(h("div.seat-changes"));
  /** @type {number | null} */
  #lastSeat = null;

  constructor() {
    this.element.append(this.#seatChanges, this.#list);
  }

  /** These stand under the moves, and outlast a new deal. @param {string[]} sentences */
  showSeatChanges(sentences) {
    render(
      this.#seatChanges,
      sentences.map((sentence) => h("p", {}, sentence)),
    );
  }

  /** Replace everything, silently. @param {Message[]} events */
  show(events) {
    this.#list.replaceChildren();
    this.#write(events);
    this.announcer.replaceChildren();
  }

  /** @param {Message[]} events */
  add(events) {
    this.#write(events);
    append(this.announcer, ...events.map((event) => h("p", {}, say(event))));
    while (this.announcer.childElementCount > SPOKEN_LINES) this.announcer.firstElementChild?.remove();
  }

  /** Each player's run of sentences stands apart, beside their colour. @param {Message[]} events */
  #write(events) {
    for (const event of events) {
      const seat = event.args?.seat ?? null;
      const look = { "--colour": seat !== null && `var(--seat-${seat})`, "data-opens": seat !== this.#lastSeat };
      append(this.#list, h("li", look, say(event)));
      this.#lastSeat = seat;
    }
  }
}
