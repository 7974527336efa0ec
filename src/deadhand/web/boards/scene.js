/** All that a layout needs to draw one moment: the state, and what the player has picked up. */

import { cardFace } from "../art/art.js";
import { lazy } from "../dom.js";
import { language, say, seatName, t } from "../i18n.js";
import { startsWith } from "./taps.js";

/** @typedef {import("./types.js").GameEvent} GameEvent */

/**
 * @typedef {object} Moment
 * @property {Map<string, string[]>} moves each move that can be made now, with its path
 * @property {string[]} path the spots tapped so far
 * @property {string[]} marked the path of a move that is pointed out
 * @property {string | null} pressed the spot whose move is on its way to the server
 * @property {GameEvent[]} recent what has happened since the reader's last move, that move included
 * @property {import("./types.js").Message | null} acting what is being acted out
 * @property {import("./types.js").Message | null} latest what happened last
 * @property {Record<string, string>} overlay
 * @property {import("./types.js").Settings} settings
 * @property {(topic: string) => unknown} openRules
 */

/**
 * @template {import("./types.js").View} V
 * @template I
 */
export class Scene {
  /**
   * @param {import("./types.js").State} state
   * @param {Moment} moment
   */
  constructor(state, moment) {
    this.view = /** @type {V} */ (state.view);
    this.insights = /** @type {I} */ (state.insights);
    this.state = state;
    this.moment = moment;
    this.path = moment.path;
    /** The seat at the near edge of the table. */
    this.near = this.view.seat ?? 0;
    /** Whether the reader can move now. */
    this.live = moment.moves.size > 0;
    const open = [...moment.moves.values()].filter((path) => startsWith(path, this.path));
    /** The spots that lead on to a legal move. */
    this.lit = new Set(open.map((path) => path[this.path.length]));
    this.players = { names: state.names, you: this.view.seat };
  }

  /** The other seats, in turn order. */
  get rivals() {
    return Array.from({ length: this.view.players - 1 }, (_, index) => (this.near + 1 + index) % this.view.players);
  }

  /** Whether a spot is lit or pointed out, and so must be drawn. @param {string} spot */
  needs(spot) {
    return this.lit.has(spot) || this.moment.marked.includes(spot);
  }

  /**
   * The attributes that make a button a spot.
   * @param {string} spot
   * @param {string} [label] for screen readers, unless the button's text says it all
   */
  spot(spot, label) {
    const lit = this.lit.has(spot);
    return {
      type: "button",
      "data-spot": spot,
      "data-lit": lit,
      "data-chosen": this.path.includes(spot),
      "data-marked": this.moment.marked.includes(spot),
      "data-pressed": this.moment.pressed === spot,
      "aria-label": label && lit ? t("board.available", { label }) : label,
    };
  }

  /** Whether any spot that begins like this is lit, chosen, pointed out or pressed. @param {string} start */
  touches(start) {
    const { marked, pressed } = this.moment;
    return [...this.lit, ...this.path, ...marked, pressed].some((spot) => spot?.startsWith(start));
  }

  /**
   * A drawing whose children change only with the state and with `inputs`, so that a tap need not build them again.
   * @param {import("../dom.js").Drawing} drawing
   * @param {unknown[]} inputs the scene itself stands for "anything"
   * @param {() => import("../dom.js").Child} build
   */
  steady(drawing, inputs, build) {
    return lazy(drawing, [this.state, language(), ...inputs], build);
  }

  /** A face-up card of this game. @param {string} code */
  card(code) {
    return cardFace(this.view.game, code);
  }

  /** @param {number} seat */
  name(seat) {
    return seatName(seat, this.players);
  }

  /** @param {import("./types.js").Message} message */
  say(message) {
    return say(message, this.players);
  }
}
