/**
 * Cards in flight. Events are acted out with copies of cards above the position as it was;
 * then the new position is drawn and the copies go.
 */

import { element } from "../dom.js";

/** @typedef {import("../dom.js").Drawing | HTMLElement} Thing An element, if it is to be moved again. */
/** @typedef {Element | DOMRect | null | undefined} Place */

const EASING = "cubic-bezier(.3, 0, .2, 1)";

/**
 * A card-shaped box in the middle of something that is not a card.
 * @param {Element | null | undefined} target
 * @param {number} [width]
 */
export function middleOf(target, width = 34) {
  if (!target) return null;
  const { x, y, width: across, height: down } = target.getBoundingClientRect();
  return new DOMRect(x + (across - width) / 2, y + (down - width * 1.4) / 2, width, width * 1.4);
}

/** Wait until the next frame has been drawn. A hidden tab draws none, and is not waited for. */
export function afterFrame() {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, document.hidden ? 0 : 200);
  });
}

export class Motion {
  /** Where the player let go of the card that is about to move. @type {DOMRect | null} */
  dropped = null;
  /** @type {Set<Animation>} */
  #running = new Set();
  /** @type {Set<Element>} */
  #props = new Set();
  /** @type {Set<Element>} */
  #taken = new Set();
  #hurried = false;

  /**
   * @param {HTMLElement} table
   * @param {HTMLElement} layer lies above the table
   * @param {import("./types.js").Host} host
   */
  constructor(table, layer, host) {
    this.table = table;
    this.layer = layer;
    this.host = host;
  }

  get #pace() {
    return this.#hurried ? 0 : this.host.settings().pace;
  }

  /** With reduced motion nothing travels, but the pauses stay so that each move can be read. */
  get #still() {
    return !this.#pace || document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches;
  }

  /** @param {string} selector */
  find(selector) {
    return this.table.querySelector(selector);
  }

  /** @param {string} spot */
  spot(spot) {
    return this.find(`[data-spot="${spot}"]`);
  }

  /** The first match that no earlier event has used. @param {string} selector */
  take(selector) {
    const matches = [...this.table.querySelectorAll(selector)];
    const free = matches.find((match) => !this.#taken.has(match)) ?? matches.at(-1);
    if (free) this.#taken.add(free);
    return free;
  }

  /** @param {import("./types.js").Sound} name */
  sound(name) {
    if (!this.#hurried) this.host.sound?.(name);
  }

  /** Take a card off the table until the next position is drawn, and say where it was. @param {Place} card */
  lift(card) {
    const from = this.dropped ?? rectOf(card);
    this.dropped = null;
    if (card instanceof Element && !this.#still) this.play(card, { opacity: [0, 0] }, 0);
    return from;
  }

  /**
   * Lay something over a place until the next position is drawn.
   * @param {Thing} thing
   * @param {Place} place
   */
  put(thing, place) {
    const [prop, rect] = [element(thing), rectOf(place)];
    if (!rect) return prop;
    prop.classList.add("ghost");
    Object.assign(prop.style, this.#box(rect));
    this.layer.append(prop);
    this.#props.add(prop);
    return prop;
  }

  /**
   * Carry a card across the table. It stays where it lands, unless it should `fade`.
   * @param {Thing} thing
   * @param {Place} from
   * @param {Place} to
   * @param {{ms?: number, fade?: boolean}} [how]
   */
  async fly(thing, from, to, { ms = 420, fade = false } = {}) {
    const [start, end] = [rectOf(from), rectOf(to)];
    if (!start || !end || this.#still) return;
    const card = this.put(thing, end);
    const top = { offset: 0.6, opacity: 1, scale: 1.15 };
    await this.play(card, [this.#box(start), top, { ...this.#box(end), opacity: fade ? 0 : 1 }], ms);
  }

  /**
   * Animate an element, which keeps its last frame until the next position is drawn.
   * @param {Element | null | undefined} target
   * @param {Keyframe[] | PropertyIndexedKeyframes} frames
   * @param {number} ms at the usual pace
   */
  async play(target, frames, ms) {
    if (target && !this.#still) await this.#run(target, frames, ms);
  }

  /** @param {number} ms at the usual pace */
  async wait(ms) {
    if (this.#pace && !document.hidden) await this.#run(this.layer, [], ms);
  }

  /** End what is moving, and skip all motion until `resume`. */
  hurry() {
    this.#hurried = true;
    for (const animation of this.#running) animation.finish();
  }

  resume() {
    this.#hurried = false;
  }

  /** Draw the next position, letting whatever has `data-glide` slide from its old place. @param {() => void} draw */
  settle(draw) {
    const gliders = (/** @type {Element} */ within) => [...within.querySelectorAll("[data-glide]")];
    const before = new Map();
    if (!this.#still) {
      for (const each of [...gliders(this.table), ...gliders(this.layer)]) {
        before.set(each.getAttribute("data-glide"), each.getBoundingClientRect());
      }
    }
    this.clear();
    draw();
    const shifts = gliders(this.table).flatMap((each) => {
      const was = before.get(each.getAttribute("data-glide"));
      const now = was && each.getBoundingClientRect();
      return now ? [{ each, x: was.x - now.x, y: was.y - now.y }] : [];
    });
    for (const { each, x, y } of shifts.filter((shift) => shift.x || shift.y)) {
      each.animate({ translate: [`${x}px ${y}px`, "0 0"] }, { duration: 220 * this.#pace, easing: EASING });
    }
  }

  clear() {
    for (const animation of this.#running) animation.cancel();
    for (const prop of this.#props) prop.remove();
    for (const set of [this.#running, this.#props, this.#taken]) set.clear();
    this.dropped = null;
  }

  /**
   * @param {Element} target
   * @param {Keyframe[] | PropertyIndexedKeyframes} frames
   * @param {number} ms
   */
  #run(target, frames, ms) {
    const duration = ms * this.#pace;
    const animation = target.animate(frames, { duration, easing: EASING, fill: "forwards" });
    this.#running.add(animation);
    return new Promise((resolve) => {
      animation.finished.then(resolve, resolve);
      // A tab that is hidden meanwhile draws no frames, so its animations may never finish.
      setTimeout(resolve, duration + 200);
    });
  }

  /** @param {DOMRect} rect */
  #box({ x, y, width, height }) {
    const origin = this.layer.getBoundingClientRect();
    return { translate: `${x - origin.x}px ${y - origin.y}px`, width: `${width}px`, height: `${height}px` };
  }
}

/** @param {Place} place */
function rectOf(place) {
  return place instanceof Element ? place.getBoundingClientRect() : place;
}
