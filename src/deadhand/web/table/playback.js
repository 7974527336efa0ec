/** Steps a board through the positions of a finished game, by button, slider or key. */

import { element, h, render } from "../dom.js";
import { say, t } from "../i18n.js";
import { settings } from "../settings.js";
import { iconButton } from "../ui/controls.js";
import { Log } from "./log.js";

/** @typedef {import("../net/types.js").Change} Change */

/** The rest between two moves while it plays by itself. */
const REST_MS = 450;

export class Playback {
  log = new Log();
  controls = element(h("div.replay-controls"));
  #place = 0;
  /** Stands for the present run of automatic play; null while it is paused. @type {object | null} */
  #run = null;
  #board;
  #positions;
  #players;
  #last;

  /**
   * @param {import("../boards/board.js").Board} board
   * @param {Change[]} positions
   * @param {{names: string[], kinds: string[]}} players
   * @param {AbortSignal} signal
   * @param {number} [start] how many moves have been made in the first position shown
   */
  constructor(board, positions, players, signal, start = 0) {
    this.#board = board;
    this.#positions = positions;
    this.#players = players;
    this.#last = positions.length - 1;
    document.addEventListener("keydown", (event) => this.#onKey(event), { signal });
    signal.addEventListener("abort", () => (this.#run = null));
    this.#place = Math.min(start, this.#last);
    this.#go(this.#place);
  }

  /** How many moves have been made in the position on show. */
  get place() {
    return this.#place;
  }

  /** One step on is acted out; any other move through the game is a cut. @param {number} wanted */
  async #go(wanted) {
    const position = this.#positions[wanted];
    if (!position) return;
    const stepping = wanted === this.#place + 1;
    const state = { view: position.view, insights: position.insights, ...this.#players, readOnly: true };
    this.#place = wanted;
    this.#draw();
    if (stepping) {
      this.log.add(position.events);
      await this.#board.animate(position.events, state);
    } else {
      this.log.show(this.#positions.slice(0, wanted + 1).flatMap(({ events }) => events));
      this.#board.show(state);
    }
  }

  /** @param {number} wanted */
  #jump(wanted) {
    this.#run = null;
    this.#go(wanted);
  }

  async #playOrPause() {
    const run = (this.#run = this.#run ? null : {});
    if (run && this.#place === this.#last) await this.#go(0);
    while (run && this.#run === run && this.#place < this.#last) {
      await this.#go(this.#place + 1);
      await new Promise((resolve) => setTimeout(resolve, REST_MS * Math.max(settings().pace, 0.5)));
    }
    if (this.#run === run) this.#run = null;
    this.#draw();
  }

  /** @param {KeyboardEvent} event */
  #onKey({ key, target, altKey }) {
    const wanted = { ArrowLeft: this.#place - 1, ArrowRight: this.#place + 1, Home: 0, End: this.#last }[key];
    const taken = target instanceof Element && target.closest("dialog, input, .stage-board");
    if (wanted !== undefined && !taken && !altKey) this.#jump(wanted);
  }

  #draw() {
    const [place, last] = [this.#place, this.#last];
    const sentences = this.#positions[place]?.events.map((event) => say(event)) ?? [];
    const toggle = this.#run ? "pause" : "play";
    const label = t("web.replay.position", { place, last });
    const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) => this.#jump(target.valueAsNumber);
    render(
      this.controls,
      h("p.replay-caption", {}, sentences.join(t("game.space")) || t("web.table.log-empty")),
      h(
        "div.transport",
        {},
        this.#stepButton("first", 0),
        this.#stepButton("back", place - 1),
        iconButton(toggle, t(`web.replay.${toggle}`), () => void this.#playOrPause(), { name: "play" }),
        this.#stepButton("next", place + 1),
        this.#stepButton("last", last),
        h("input", { type: "range", min: 0, max: last, value: place, "aria-label": label, oninput }),
        h("small", { "aria-hidden": "true" }, `${place}/${last}`),
      ),
    );
  }

  /**
   * @param {string} name
   * @param {number} wanted
   */
  #stepButton(name, wanted) {
    const disabled = wanted === this.#place || !this.#positions[wanted];
    return iconButton(name, t(`web.replay.${name}`), () => this.#jump(wanted), { name, disabled, repeats: true });
  }
}
