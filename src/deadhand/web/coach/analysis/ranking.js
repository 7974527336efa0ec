/** The ranking of the position on the board: fetching it, deepening it, and its list. */

import { h } from "../../dom.js";
import { say, t, wordsOf } from "../../i18n.js";
import { deeperRankings, fetchRanking } from "../../net/analysis.js";
import { button } from "../../ui/controls.js";
import { announce } from "../../ui/toast.js";

/** @typedef {import("../../net/analysis.js").Ranking} Ranking */
/** @typedef {import("../../net/analysis.js").Group} Group */

export const WARMING_POLL_MS = 1000;

export class Ranker {
  /** The deepest ranking so far, by position, so that stepping back loses no thought. @type {Map<string, Ranking>} */
  #known = new Map();
  #work = new AbortController();
  #position = "";
  /** A move of the group that the reader has opened. Without one, the best is open. */
  #chosen = "";
  /** Whether they have shut it again, to see more moves at once. */
  #isShut = false;
  #isDeepening = false;
  #problem = "";
  #onChange;

  /** @param {() => unknown} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  get #ranking() {
    return this.#known.get(this.#position);
  }

  get #open() {
    const groups = this.#ranking?.groups ?? [];
    return groups.find(({ moves }) => moves.some(({ move }) => move === this.#chosen)) ?? groups[0];
  }

  /** The move to point out on the board. */
  get move() {
    return this.#open?.moves[0]?.move ?? null;
  }

  /** @param {string} position empty for none */
  async show(position) {
    [this.#position, this.#chosen, this.#isShut] = [position, "", false];
    await this.#run(false, async (signal) => {
      while (position && !this.#ranking?.groups && !signal.aborted) {
        if (this.#ranking) await new Promise((resolve) => setTimeout(resolve, WARMING_POLL_MS));
        if (!signal.aborted) this.#keep(position, await fetchRanking(position));
      }
    });
  }

  stop() {
    this.#work.abort();
    this.#isDeepening = false;
  }

  async #deepen() {
    const position = this.#position;
    await this.#run(true, async (signal) => {
      for await (const ranking of deeperRankings(position, (this.#ranking?.depth ?? 0) + 1, signal)) {
        if (signal.aborted) return;
        this.#keep(position, ranking);
      }
      announce(t("editor.board.deepest"));
    });
  }

  /**
   * @param {string} position
   * @param {Ranking} ranking
   */
  #keep(position, ranking) {
    const old = this.#known.get(position);
    if (!old?.groups || old.depth < ranking.depth) this.#known.set(position, ranking);
    this.#onChange();
  }

  /**
   * @param {boolean} isDeepening
   * @param {(signal: AbortSignal) => Promise<void>} work
   */
  async #run(isDeepening, work) {
    this.stop();
    const { signal } = (this.#work = new AbortController());
    [this.#isDeepening, this.#problem] = [isDeepening, ""];
    this.#onChange();
    const problem = await work(signal).then(() => "", wordsOf);
    if (signal.aborted) return;
    [this.#isDeepening, this.#problem] = [false, problem];
    this.#onChange();
  }

  /** How deep the ranking is, and the one button that deepens it or stops that. */
  drawDepth() {
    const { depth = 0, deepest = 1, groups } = this.#ranking ?? {};
    const words = t("editor.board.depth", { depth: depth + 1, deepest: deepest + 1 });
    const stop = () => {
      this.stop();
      this.#onChange();
    };
    const look = { kind: "small", disabled: !groups || depth >= deepest };
    return [
      h(
        "div.analysis-depth",
        { "data-busy": this.#isDeepening },
        h("small", { "aria-hidden": "true" }, words),
        h("progress", { max: deepest + 1, value: groups ? depth + 1 : 0, "aria-label": words }),
      ),
      this.#isDeepening
        ? button(t("editor.board.stop"), stop, { kind: "small", name: "stop" })
        : button(t("editor.board.longer"), () => void this.#deepen(), { ...look, name: "longer" }),
    ];
  }

  /** @param {(move: string) => unknown} play */
  drawList(play) {
    const groups = this.#ranking?.groups;
    const again = !groups && button(t("web.retry"), () => this.show(this.#position), { kind: "small" });
    const problem = this.#problem && h("p.notice.error", { role: "alert" }, this.#problem, " ", again);
    if (!groups)
      return problem || h("p.soft", {}, t(this.#ranking ? "coach.review.warming-up" : "coach.hint.thinking"));
    const items = groups.map((group) => {
      const isTied = groups.some((other) => other !== group && other.rank === group.rank);
      const isOpen = group === this.#open && !this.#isShut;
      const choose = () => {
        [this.#chosen, this.#isShut] = [group.moves[0]?.move ?? "", isOpen];
        this.#onChange();
      };
      return drawGroup(group, { isTied, isOpen, choose, play });
    });
    return [
      problem,
      h("ol.analysis-moves", { "aria-label": t("editor.board.moves") }, items),
      h("p.soft", {}, t("editor.board.legend")),
    ];
  }
}

/**
 * @param {Group} group
 * @param {{isTied: boolean, isOpen: boolean, choose: () => unknown, play: (move: string) => unknown}} how
 */
function drawGroup({ moves: [first, ...same], rank, percent, loss, reasons }, { isTied, isOpen, choose, play }) {
  if (!first) return null;
  const points = (100 * loss).toFixed(1);
  const spoken = [
    t(isTied ? "editor.board.shared-rank" : "editor.board.rank", { rank }),
    say(first.label),
    same.length > 0 && t("editor.board.more", { n: same.length }),
    t("coach.hint.chance", { percent }),
    Number(points) > 0 && t("editor.board.loss", { points }),
  ];
  const label = spoken.filter(Boolean).join(t("game.comma"));
  return h(
    "li",
    { "data-key": first.move },
    h(
      "button.hint-move",
      { type: "button", "aria-expanded": String(isOpen), "aria-label": label, onclick: choose },
      h("small", {}, `${isTied ? "=" : ""}${rank}`),
      h("span", {}, say(first.label), same.length > 0 && h("small", {}, ` +${same.length}`)),
      Number(points) > 0 && h("small.analysis-loss", {}, `−${points}`),
      h("b", {}, t("coach.percent", { percent })),
    ),
    isOpen &&
      h(
        "p.hint-reasons",
        {},
        button(t("editor.board.try"), () => play(first.move), { kind: "accent.small", name: "try" }),
        t("game.sentences", { parts: reasons }),
        same.length > 0 && [t("game.space"), t("editor.board.same", { moves: same.map((each) => each.label) })],
      ),
  );
}
