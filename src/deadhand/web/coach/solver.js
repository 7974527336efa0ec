/** A position to solve, on a board. The server judges every answer. */

import { picture } from "../art/art.js";
import { createBoard, layoutOf } from "../boards/index.js";
import { h, loadStyles, render, upTo } from "../dom.js";
import { say, setPlayers, t } from "../i18n.js";
import { redraw } from "../router.js";
import { settings } from "../settings.js";
import { playSound } from "../sound.js";
import { basicHost } from "../ui/board-host.js";
import { button, guarded, iconButton } from "../ui/controls.js";
import { stage } from "../ui/page.js";
import { analysisPath } from "./analysis/address.js";
import { cardButton, cardRow } from "./cards.js";

/** @typedef {{mood: "right" | "wrong" | "plain", text: string}} Remark */
/** @typedef {{answers: string[], answer?: string, reveal?: boolean}} Try The right answers so far, and what is new. */

/**
 * @typedef {object} Problem
 * @property {string} game
 * @property {string} kind
 * @property {string} title
 * @property {string} back where the bar's first button leads
 * @property {(attempt: Try) => Promise<import("../net/coach.js").Attempt>} judge
 * @property {() => unknown} [onSlip] at each wrong or shown answer
 * @property {(slips: number) => unknown} onSolved
 * @property {() => import("../dom.js").Child} onward what is offered once it is solved
 * @property {boolean} [standsStill] whether a right move is only pointed out, and not made
 */

/**
 * @param {HTMLElement} root
 * @param {Problem} problem
 * @param {AbortSignal} signal
 */
export async function showSolver(root, problem, signal) {
  const { game } = problem;
  /** @type {string[]} */
  const answers = [];
  const ask = (/** @type {object} */ more) => problem.judge({ answers, ...more });
  let [shown] = await Promise.all([ask({}), loadStyles(new URL("puzzles.css", import.meta.url))]);
  const analysis = analysisPath(shown.position);
  let slips = 0;
  /** @type {Remark | null} */
  let remark = null;
  if (signal.aborted) return;

  const { seat: you, players } = shown.view;
  const rival = (/** @type {number} */ number) => (players > 2 ? t("game.player", { number }) : t("puzzle.rival"));
  const names = upTo(players).map((number) => (number - 1 === you ? t("game.You") : rival(number)));
  const kinds = names.map((_, seat) => (seat === you ? "human" : "medium"));
  setPlayers({ names, you });
  const { tools, board: surface, side } = stage(root, problem.title, problem.back);
  side.classList.add("below", "puzzle-side");

  function slip() {
    slips += 1;
    problem.onSlip?.();
  }

  const isIdle = () => shown.solved || shown.choices.length > 0;
  const state = () => ({ view: shown.view, insights: shown.insights, names, kinds, readOnly: isIdle() });

  /**
   * Have an answer judged, and say whether it was right. Rejects if it is no legal move.
   * @param {string} answer
   */
  async function submit(answer) {
    const result = await ask({ answer });
    if (result.refusal) throw new Error(say(result.refusal));
    if (!result.feedback) return false;
    const { right, comment, events } = result.feedback;
    const reasons = layoutOf(game).puzzleReasons?.(events) ?? [];
    const text = t("game.sentences", { parts: [...reasons, comment] });
    shown = result;
    remark = { mood: shown.solved ? "right" : right ? "plain" : "wrong", text };
    if (right) answers.push(answer);
    else slip();
    if (shown.solved) problem.onSolved(slips);
    if (right && !signal.aborted) await board.animate(events, state());
    if (right && problem.standsStill && !signal.aborted) board.mark(answer);
    draw();
    if (shown.solved) side.querySelector("p")?.focus({ preventScroll: true });
    return right;
  }

  /** A wrong move is refused like an illegal one, so that the board puts the card back. @param {string} move */
  async function play(move) {
    board.mark(null);
    if (!(await submit(move))) throw new Error(t("puzzle.wrong"));
  }

  /** @param {string} choice */
  async function choose(choice) {
    playSound((await submit(choice)) ? "claim" : "refuse");
  }

  async function reveal() {
    const { revealed } = await ask({ reveal: true });
    if (!revealed) return;
    slip();
    remark = { mood: "plain", text: t("puzzle.revealed", { answer: revealed.label }) };
    if (!shown.choices.length) board.mark(revealed.answer);
    draw();
  }

  function draw() {
    root.toggleAttribute("data-solved", shown.solved);
    surface.classList.toggle("unprompted", isIdle());
    render(
      tools,
      (shown.solved || slips > 0) && iconButton("grid", t("editor.open"), analysis, { name: "analyse" }),
      answers.length > 0 &&
        !problem.standsStill &&
        iconButton("again", t("puzzle.restart"), redraw, { name: "restart" }),
      !shown.solved && iconButton("hint", t("puzzle.reveal"), reveal, { name: "reveal" }),
    );
    render(
      side,
      !shown.solved && h("h2", {}, say(shown.task)),
      !shown.solved && shown.deck.length > 0 && drawDeck(game, shown.deck),
      h("div.puzzle-remark", { role: "status", "data-mood": remark?.mood }, remark && drawRemark(remark)),
      shown.solved ? problem.onward() : drawChoices(game, shown.choices, choose),
      !shown.solved && button(t("puzzle.reveal"), reveal, { icon: "hint", kind: "small.puzzle-reveal" }),
    );
  }

  const board = await createBoard(game, surface, {
    ...basicHost(game),
    // The solver makes every move, and is told no odds.
    settings: () => ({ ...settings(), autoClaim: false, autoForced: false, bustChance: false }),
    play,
    explain: (answer) => ask({ answer }).then(({ refusal }) => (refusal ? say(refusal) : "")),
  });
  if (signal.aborted) return board.destroy();
  signal.addEventListener("abort", () => board.destroy());
  draw();
  board.show(state());
  const spot = layoutOf(game).puzzleSpot?.(problem.kind, shown.about);
  if (spot) board.mark({ spot });
}

/**
 * @param {string} game
 * @param {string[]} deck
 */
function drawDeck(game, deck) {
  return h("p.puzzle-deck", {}, h("small.soft", {}, t("puzzle.deck")), cardRow(game, deck));
}

/** @param {Remark} remark */
function drawRemark({ mood, text }) {
  const verdict = mood !== "plain" && h("b", {}, t(`puzzle.${mood}`), t("game.space"));
  return [mood === "right" && picture("trophy"), h("p", { tabindex: 0 }, verdict, text)];
}

/**
 * @param {string} game
 * @param {{answer: string, label: import("../i18n.js").Message}[]} choices
 * @param {(answer: string) => unknown} submit
 */
function drawChoices(game, choices, submit) {
  const buttons = choices.map(({ answer, label }) =>
    label.args?.card
      ? cardButton(game, answer, /** @type {() => unknown} */ (guarded(() => submit(answer))))
      : button(say(label), () => submit(answer), { kind: "accent", name: answer }),
  );
  return buttons.length > 0 && h("div.puzzle-choices", {}, buttons);
}
