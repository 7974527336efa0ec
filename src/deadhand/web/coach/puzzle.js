/** One puzzle of the collection. */

import { h } from "../dom.js";
import { t } from "../i18n.js";
import { attemptPuzzle } from "../net/coach.js";
import { button } from "../ui/controls.js";
import { fetchPuzzles, noteSolved, progress } from "./progress.js";
import { showSolver } from "./solver.js";

/** @typedef {import("./progress.js").Listed} Listed */

/**
 * @param {HTMLElement} root
 * @param {import("../router.js").Visit} visit
 */
export async function mount(root, { params, signal }) {
  const { puzzles, retired, daily, day } = await fetchPuzzles();
  const puzzle = [...puzzles, ...retired].find(({ id }) => id === (params.id === "daily" ? daily : params.id));
  if (!puzzle) throw new Error(t("puzzle.error.no-such-puzzle", { id: params.id }));
  const { id, game, kind } = puzzle;
  const name = id === daily ? "puzzle.daily" : "number" in puzzle ? "puzzle.name" : "puzzle.name-retired";
  /** @type {import("./solver.js").Problem} */
  const problem = {
    game,
    kind,
    title: `${t(name, puzzle)} · ${t(`puzzle.kind.${kind}`)}`,
    back: "/puzzles",
    judge: (attempt) => attemptPuzzle(id, attempt),
    onSolved: (slips) => noteSolved(id, slips, id === daily ? day : null),
    onward: () => drawOnward(puzzles, puzzle),
  };
  await showSolver(root, problem, signal);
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
