/** What floats above a board and points at a spot: a speech bubble, and a pointing hand. */

import { icon, picture } from "../art/art.js";
import { element, h } from "../dom.js";
import { t } from "../i18n.js";

const MARGIN = 6;

export class Callouts {
  /** @type {{element: HTMLElement, spot: string} | null} */
  #bubble = null;
  #pointer = element(h("div.pointer", { hidden: true }, picture("pointer")));
  /** @type {string | undefined} */
  #pointed;

  /**
   * @param {HTMLElement} table
   * @param {HTMLElement} layer
   */
  constructor(table, layer) {
    this.table = table;
    this.layer = layer;
    layer.append(this.#pointer);
  }

  /**
   * Say something beside a spot: a refusal, or with `openRules` a remark that leads to the rules.
   * @param {string} spot
   * @param {string} text
   * @param {() => unknown} [openRules]
   */
  say(spot, text, openRules) {
    this.hush();
    const link = openRules && h("button.chip", { type: "button", onclick: openRules }, icon("book"), t("board.rules"));
    const kind = link ? "remark" : "refusal";
    this.#bubble = {
      element: element(h(`div.callout.${kind}`, {}, !link && icon("close"), h("p", {}, text), link)),
      spot,
    };
    this.layer.append(this.#bubble.element);
    this.place();
  }

  hush() {
    this.#bubble?.element.remove();
    this.#bubble = null;
  }

  /** @param {string | undefined} spot */
  point(spot) {
    this.#pointed = spot;
    this.place();
  }

  /** Follow the spots after the table has been redrawn or resized. */
  place() {
    const target = this.#rect(this.#pointed);
    this.#pointer.hidden = !target;
    if (target) {
      const above = target.y + target.height * target.focus > this.layer.clientHeight - 60;
      const y = target.y + target.height * (above ? 0.15 : target.focus);
      this.#pointer.classList.toggle("above", above);
      this.#pointer.style.translate = `${target.x + target.width / 2}px ${y}px`;
    }
    if (this.#bubble) this.#placeBubble(this.#bubble.element, this.#bubble.spot);
  }

  /**
   * @param {HTMLElement} bubble
   * @param {string} spot
   */
  #placeBubble(bubble, spot) {
    const { clientWidth, clientHeight } = this.layer;
    const target = this.#rect(spot) ?? { x: 0, y: clientHeight / 2, width: clientWidth, height: 0, focus: 0 };
    const middle = target.x + target.width / 2;
    const tall = target.height > clientHeight / 3;
    const top = target.y + (tall ? target.height / 2 : 0);
    const above = top - bubble.offsetHeight - 10 > MARGIN;
    const y = above ? top - bubble.offsetHeight - 10 : top + (tall ? 0 : target.height) + 10;
    const x = Math.max(MARGIN, Math.min(middle - bubble.offsetWidth / 2, clientWidth - bubble.offsetWidth - MARGIN));
    bubble.classList.toggle("below", !above);
    bubble.style.setProperty("--tail", `${middle - x}px`);
    bubble.style.translate = `${Math.round(x)}px ${Math.round(y)}px`;
  }

  /** A spot's box in the layer, and how far down it the finger should rest. @param {string | undefined} spot */
  #rect(spot) {
    const place = spot && this.table.querySelector(`[data-spot="${spot}"]`);
    if (!(place instanceof HTMLElement)) return null;
    const [{ x, y, width, height }, origin] = [place.getBoundingClientRect(), this.layer.getBoundingClientRect()];
    return { x: x - origin.x, y: y - origin.y, width, height, focus: Number(place.dataset.focus ?? 0.75) };
  }
}
