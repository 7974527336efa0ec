/** A game's board on the page: it turns taps into moves, and updates into animation. */

import { element, h, render } from "../dom.js";
import { t, wordsOf } from "../i18n.js";
import { openDialog } from "../ui/dialog.js";
import { Callouts } from "./callouts.js";
import { enableDragging } from "./drag.js";
import { enableKeys, focusLit } from "./keyboard.js";
import { afterFrame, Motion } from "./motion.js";
import { Scene } from "./scene.js";
import { afterTap, startsWith } from "./taps.js";

/** @typedef {import("./types.js").State} State */
/** @typedef {import("./types.js").GameEvent} GameEvent */

/** Pauses at the usual pace, in milliseconds: after another player's move, and before a move plays itself. */
const BEAT = 280;
const BEFORE_AUTOMATIC = 450;

export class Board {
  #table = element(h("div.table"));
  #layer = element(h("div.layer"));
  #announcer = element(h("div.unseen", { role: "status" }));
  #element;
  #host;
  #layout;
  #motion;
  #callouts;
  #resizing = new ResizeObserver(() => this.#callouts.place());

  /** The state on show. @type {State | null} */
  #state = null;
  /** The newest state, while animations lead up to it. @type {State | null} */
  #awaited = null;
  #queue = Promise.resolve();
  /** Grows whenever queued animations become void. */
  #epoch = 0;
  /** Grows with every tap, so that a late explanation of an earlier one is dropped. */
  #taps = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #automatic;
  #byKeyboard = false;
  /** The look that a tapped spot has ahead of the next drawing. @type {{target: Element, look: string} | null} */
  #early = null;

  /** @type {string[]} */
  #path = [];
  /** @type {string | null} */
  #pressed = null;
  /** @type {string | null} */
  #mark = null;
  /** @type {GameEvent | null} */
  #acting = null;
  /** @type {GameEvent[]} */
  #recent = [];
  /** @type {Record<string, string>} */
  #overlay = {};

  /**
   * @param {string} game
   * @param {HTMLElement} root
   * @param {import("./types.js").Host} host
   * @param {import("./interface.js").Layout} layout
   */
  constructor(game, root, host, layout) {
    const attributes = { role: "group", "aria-label": t(`game.name.${game}`), tabindex: -1 };
    const keys = h("p.unseen", {}, t(`board.${game}.keys`));
    this.#element = element(h(`div.board.${game}`, attributes, keys));
    this.#element.append(this.#table, this.#layer, this.#announcer);
    this.#host = host;
    this.#layout = layout;
    this.#motion = new Motion(this.#table, this.#layer, host);
    this.#callouts = new Callouts(this.#table, this.#layer);
    this.#listen();
    root.append(this.#element);
    this.#resizing.observe(this.#element);
  }

  /** Show a state at once, dropping any animation. @param {State} state */
  show(state) {
    const same = JSON.stringify(state.view) === JSON.stringify(this.#state?.view);
    this.#epoch += 1;
    this.#motion.clear();
    this.#awaited = null;
    if (!same) {
      this.#path = [];
      this.#recent = [];
      this.#callouts.hush();
    }
    this.#arrive(state);
    this.#yourMove();
  }

  /**
   * Act out `events` after those already queued, and end on `state`.
   * @param {import("./types.js").Message[]} events
   * @param {State} state
   */
  animate(events, state) {
    const epoch = this.#epoch;
    clearTimeout(this.#automatic);
    this.#awaited = state;
    const acting = this.#queue.then(() => this.#actOut(/** @type {GameEvent[]} */ (events), state, epoch));
    this.#queue = acting.catch(reportError);
    return this.#queue;
  }

  /** @param {(string | null)[]} notes a short text by each player's name */
  setNotes(notes) {
    if (this.#state) this.#state = { ...this.#state, notes };
    this.#draw();
  }

  /** Point out a move, or with `{spot}` one thing to tap. @param {string | {spot: string} | null} what */
  mark(what) {
    this.#mark = typeof what === "string" ? what : what && `@${what.spot}`;
    this.#draw();
  }

  /** @param {Record<string, string> | null} texts by lane, by row, or for the "deck" */
  overlay(texts) {
    this.#overlay = texts ?? {};
    this.#draw();
  }

  destroy() {
    this.#epoch += 1;
    this.#state = null;
    clearTimeout(this.#automatic);
    this.#motion.clear();
    this.#resizing.disconnect();
    this.#element.remove();
  }

  // From updates to the screen

  /**
   * @param {GameEvent[]} events
   * @param {State} state
   * @param {number} epoch
   */
  async #actOut(events, state, epoch) {
    const theirs = events.length > 0 && events[0]?.args.seat !== state.view.seat;
    if (epoch !== this.#epoch) return;
    if (events.length) this.#callouts.hush();
    if (events.length && !theirs) this.#path = [];
    for (const event of events) {
      const scene = this.#scene();
      if (!scene || epoch !== this.#epoch) break;
      this.#acting = event;
      this.#draw();
      await this.#layout.animate(event, this.#motion, scene);
    }
    if (epoch !== this.#epoch) return;
    this.#recent = theirs || !events.length ? [...this.#recent, ...events] : events;
    const rest = theirs && !state.view.legal_moves.length;
    if (this.#awaited === state && !rest) this.#awaited = null;
    this.#motion.settle(() => this.#arrive(state));
    if (rest) await this.#motion.wait(BEAT);
    if (this.#awaited === state) this.#awaited = null;
    if (!this.#awaited && epoch === this.#epoch) this.#yourMove();
  }

  /** @param {State} state */
  #arrive(state) {
    this.#state = state;
    this.#pressed = null;
    this.#acting = null;
    if (this.#scene()?.live && !this.#scene()?.lit.size) this.#path = [];
    this.#draw();
  }

  /** The table is at rest: tell the reader what is wanted, and make a move that plays itself. */
  #yourMove() {
    this.#motion.resume();
    this.#draw();
    clearTimeout(this.#automatic);
    const scene = this.#scene();
    if (!scene?.live) return;
    this.#announcer.textContent = scene.say(scene.view.prompt);
    if (this.#byKeyboard) focusLit(this.#element);
    const settings = this.#host.settings();
    const move = this.#layout.automatic(scene.view, settings);
    if (move) this.#automatic = setTimeout(() => this.#play(move), BEFORE_AUTOMATIC * settings.pace);
  }

  #scene() {
    const state = this.#state;
    if (!state) return null;
    const pathOf = (/** @type {string} */ move) => this.#layout.pathOf(move, state.view);
    /** @type {string[]} */
    const legal = state.readOnly || this.#awaited || this.#pressed ? [] : state.view.legal_moves;
    const mark = this.#awaited || this.#pressed ? null : this.#mark;
    const { caption = (event) => event } = this.#layout;
    const latest = this.#recent.at(-1);
    return new Scene(state, {
      moves: new Map(legal.map((move) => [move, pathOf(move)])),
      path: !state.held || startsWith(this.#path, state.held) ? this.#path : state.held,
      marked: !mark ? [] : mark.startsWith("@") ? [mark.slice(1)] : pathOf(mark),
      pressed: this.#pressed,
      recent: this.#recent,
      acting: this.#acting && caption(this.#acting, true),
      latest: latest ? caption(latest, false) : null,
      overlay: this.#overlay,
      settings: this.#host.settings(),
      openRules: (topic) => this.#host.openRules(topic, state.view),
    });
  }

  #draw() {
    const scene = this.#scene();
    if (!scene) return;
    const { marked } = scene.moment;
    this.#element.toggleAttribute("data-at-rest", !this.#awaited && !this.#pressed);
    this.#dropEarlyLook();
    render(this.#table, this.#layout.draw(scene));
    const astray = marked.findIndex((spot, index) => spot !== this.#path[index]);
    this.#callouts.point(scene.live ? marked[astray] : marked.at(-1));
  }

  // From taps to moves

  #listen() {
    this.#table.addEventListener("click", (event) => {
      const target = event.target instanceof Element ? event.target.closest("[data-spot], button") : null;
      const spot = target?.getAttribute("data-spot");
      this.#byKeyboard = event.detail === 0;
      if (spot) this.#tapSoon(spot);
      else if (!target) this.#cancel();
    });
    enableKeys(this.#element, {
      digit: (digit) => {
        this.#byKeyboard = true;
        const scene = this.#scene();
        if (scene) this.#tapSoon(this.#layout.shortcut(digit, scene));
      },
      cancel: () => this.#cancel(),
    });
    enableDragging(this.#table, this.#layer, {
      lift: (spot) => {
        if (spot && this.#path.at(-1) !== spot) this.#tap(spot);
        return Boolean(this.#scene()?.live) && (!spot || this.#path.at(-1) === spot);
      },
      drop: (spot, from) => {
        this.#tap(spot);
        if (this.#pressed) this.#motion.dropped = from;
      },
    });
  }

  /** A player who is ahead of the animation cuts it short, and their tap counts. @param {string} spot */
  async #tapSoon(spot) {
    if (this.#awaited?.view.legal_moves.length) {
      this.#motion.hurry();
      await this.#queue;
    }
    this.#tap(spot, !this.#byKeyboard);
  }

  /**
   * @param {string} spot
   * @param {boolean} [byFinger] a key or a drag goes on at once, so it needs the places drawn at once
   */
  #tap(spot, byFinger = false) {
    const scene = this.#scene();
    if (!scene || this.#pressed) return;
    this.#taps += 1;
    this.#callouts.hush();
    const next = afterTap(scene.moment.moves, scene.path, spot);
    if (!next) this.#react(spot, this.#layout.react(spot, scene), scene);
    else if (next.move) this.#play(next.move);
    else if (byFinger && next.path.includes(spot)) this.#pick(spot, next.path);
    else this.#choose(next.path);
  }

  #cancel() {
    const first = this.#table.querySelector(`[data-spot="${this.#path[0]}"]`);
    this.#callouts.hush();
    this.#choose([]);
    if (this.#byKeyboard && first instanceof HTMLElement) first.focus();
  }

  /**
   * @param {string} spot
   * @param {string[]} path which ends on it
   */
  #pick(spot, path) {
    this.#path = path;
    this.#answer(spot, "data-chosen", () => this.#choose(this.#path));
  }

  /** @param {string[]} path */
  #choose(path) {
    this.#path = path;
    this.#draw();
    if (!path.length) return;
    this.#announcer.textContent = this.#table.querySelector(".prompt p")?.textContent ?? "";
    if (this.#byKeyboard) focusLit(this.#element);
  }

  /**
   * Let a spot answer in the very next frame. Drawing the rest of the table, or acting a move out when the server is
   * quick, would hold that frame up on a slow device, so both wait for it.
   * @param {string} spot
   * @param {"data-chosen" | "data-pressed"} look
   * @param {() => void} drawRest
   */
  #answer(spot, look, drawRest) {
    this.#element.removeAttribute("data-at-rest");
    this.#dropEarlyLook();
    const target = this.#table.querySelector(`[data-spot="${spot}"]:not([${look}])`);
    target?.setAttribute(look, "");
    this.#early = target && { target, look };
    const drawn = afterFrame().then(drawRest).catch(reportError);
    this.#queue = this.#queue.then(() => drawn);
  }

  /** `render` undoes only what it has done itself. */
  #dropEarlyLook() {
    this.#early?.target.removeAttribute(this.#early.look);
    this.#early = null;
  }

  /** @param {string} move */
  async #play(move) {
    clearTimeout(this.#automatic);
    const spot = (this.#state && this.#layout.pathOf(move, this.#state.view).at(-1)) ?? "";
    this.#pressed = spot;
    this.#answer(spot, "data-pressed", () => {
      if (!this.#awaited) this.#draw();
    });
    try {
      await this.#host.play(move);
    } catch (error) {
      this.#pressed = null;
      this.#motion.dropped = null;
      this.#refuse(spot, wordsOf(error));
      this.#choose([]);
    }
  }

  /**
   * @param {string} spot
   * @param {import("./types.js").Reaction} reaction
   * @param {Scene<import("./types.js").View, unknown>} scene
   */
  async #react(spot, { attempt, refusal, about, dialog, path }, scene) {
    const tap = this.#taps;
    this.#choose(path ?? this.#path);
    if (refusal) this.#refuse(spot, refusal);
    if (about) {
      this.#callouts.say(spot, about.text, () => scene.moment.openRules(about.topic));
      this.#announcer.textContent = about.text;
    }
    if (dialog) {
      const { signal } = openDialog(dialog.title, dialog.content, "board-sheet");
      signal.addEventListener("abort", () => this.#host.inspected?.(spot));
    }
    if (attempt) {
      const why = await this.#host.explain(attempt).catch(wordsOf);
      if (why && tap === this.#taps) this.#refuse(spot, why);
    }
  }

  /**
   * @param {string} spot
   * @param {string} why
   */
  #refuse(spot, why) {
    this.#callouts.say(spot, why);
    this.#host.sound?.("refuse");
    // After the choice that may follow, so that this is what a screen reader is left with.
    queueMicrotask(() => (this.#announcer.textContent = why));
  }
}
