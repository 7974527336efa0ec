/** One puzzle on a board. The server judges every answer. */

import { picture } from "../art/art.js";
import { createBoard, layoutOf } from "../boards/index.js";
import { h, loadStyles, render } from "../dom.js";
import { say, setPlayers, t } from "../i18n.js";
import { attemptPuzzle } from "../net/coach.js";
import { redraw } from "../router.js";
import { settings } from "../settings.js";
import { playSound } from "../sound.js";
import { basicHost } from "../ui/board-host.js";
import { button, guarded, iconButton } from "../ui/controls.js";
import { stage } from "../ui/page.js";
import { cardButton, cardRow } from "./cards.js";
import { fetchPuzzles, noteSolved, progress } from "./progress.js";

/** @typedef {import("./progress.js").Listed} Listed */
/** @typedef {{mood: "right" | "wrong" | "plain", text: string}} Remark */

const KINDS = ["human", "medium"];

/**
 * @param {HTMLElement} root
 * @param {import("../router.js").Visit} visit
 */
export async function mount(root, { params, signal }) {
  const [{ puzzles, retired, daily, day }] = await Promise.all([
    fetchPuzzles(),
    loadStyles(new URL("puzzles.css", import.meta.url)),
  ]);
  const puzzle = [...puzzles, ...retired].find(({ id }) => id === (params.id === "daily" ? daily : params.id));
  if (!puzzle) throw new Error(t("puzzle.error.no-such-puzzle", { id: params.id }));
  const { id, game } = puzzle;

  /** The right answers so far. @type {string[]} */
  const answers = [];
  const ask = (/** @type {object} */ more) => attemptPuzzle(id, { answers, ...more });
  let shown = await ask({});
  let slips = 0;
  /** @type {Remark | null} */
  let remark = null;
  if (signal.aborted) return;

  const names = [t("game.You"), t("puzzle.rival")];
  setPlayers({ names, you: 0 });
  const name = id === daily ? "puzzle.daily" : "number" in puzzle ? "puzzle.name" : "puzzle.name-retired";
  const title = `${t(name, puzzle)} · ${t(`puzzle.kind.${puzzle.kind}`)}`;
  const { tools, board: surface, side } = stage(root, title, "/puzzles");
  side.classList.add("below", "puzzle-side");

  const isIdle = () => shown.solved || shown.choices.length > 0;
  const state = () => ({ view: shown.view, insights: shown.insights, names, kinds: KINDS, readOnly: isIdle() });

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
    else slips += 1;
    if (shown.solved) noteSolved(id, slips, id === daily ? day : null);
    if (right && !signal.aborted) await board.animate(events, state());
    draw();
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
    slips += 1;
    remark = { mood: "plain", text: t("puzzle.revealed", { answer: revealed.label }) };
    if (!shown.choices.length) board.mark(revealed.answer);
    draw();
  }

  function draw() {
    root.toggleAttribute("data-solved", shown.solved);
    surface.classList.toggle("unprompted", isIdle());
    render(
      tools,
      answers.length > 0 && iconButton("again", t("puzzle.restart"), redraw, { name: "restart" }),
      !shown.solved && iconButton("hint", t("puzzle.reveal"), reveal, { name: "reveal" }),
    );
    render(
      side,
      !shown.solved && h("h2", {}, say(shown.task)),
      !shown.solved && shown.deck.length > 0 && drawDeck(game, shown.deck),
      h("div.puzzle-remark", { role: "status", "data-mood": remark?.mood }, remark && drawRemark(remark)),
      shown.solved ? drawOnward(puzzles, { ...puzzle, game }) : drawChoices(game, shown.choices, choose),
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
  const spot = layoutOf(game).puzzleSpot?.(puzzle.kind, shown.about);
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

/**
 * The way on to the next unsolved puzzle of the same game.
 * @param {Listed[]} puzzles
 * @param {{game: string, number?: number}} current
 */
function drawOnward(puzzles, current) {
  const { solved } = progress();
  const unsolved = puzzles.filter(({ id, game }) => game === current.game && !(id in solved));
  const next = unsolved.find(({ number }) => number > (current.number ?? 0)) ?? unsolved[0];
  return h(
    "div.puzzle-choices",
    { "data-key": "onward" },
    button(t("puzzle.all"), "/puzzles"),
    next && button(t("puzzle.next"), `/puzzles/${next.id}`, { kind: "primary", name: "next" }),
  );
}
