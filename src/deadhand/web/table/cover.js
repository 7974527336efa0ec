/** The screen that hides the table while a shared device changes hands. */

import { element, h, render } from "../dom.js";
import { say, seatName, t } from "../i18n.js";
import { button } from "../ui/controls.js";
import { portrait } from "../ui/players.js";

const RECAP_LINES = 4;

export class Cover {
  /** The seat that it names; null while it is up. @type {number | null} */
  seat = null;
  #screen = element(h("div.cover", { role: "group" }));

  /**
   * Hide all else in `surface`, say what the others have done, and wait until this player asks for their cards.
   * It stays down until `lift`, and may be lowered again for someone else.
   * @param {HTMLElement} surface
   * @param {number} seat
   * @param {boolean} toAct
   * @param {import("../net/types.js").Message[]} events that player's log
   * @returns {Promise<true>}
   */
  lower(surface, seat, toAct, events) {
    const call = t(toAct ? "web.cover.pass" : "web.cover.hand-to", { name: seatName(seat) });
    // Only a player's own events can hold a secret, and these all come after the last of them.
    const recap = events.slice(events.findLastIndex(({ args }) => args?.seat === seat) + 1).slice(-RECAP_LINES);
    const wasUp = this.seat === null;
    this.seat = seat;
    this.#screen.setAttribute("aria-label", call);
    return new Promise((resolve) => {
      render(
        this.#screen,
        portrait("human", seat),
        h("h2", {}, call),
        h(
          "div.cover-recap",
          {},
          recap.map((event) => h("p", {}, say(event))),
        ),
        button(t("web.cover.ready"), () => resolve(true), { icon: "eye", kind: "primary.big", name: "uncover" }),
      );
      if (wasUp) surface.append(this.#screen);
      if (wasUp && !document.querySelector("dialog[open]")) this.#screen.querySelector("button")?.focus();
    });
  }

  lift() {
    this.seat = null;
    this.#screen.remove();
  }
}
