/** The list of puzzles, with the daily one and the reader's progress. */

import { icon, picture } from "../art/art.js";
import { emblem } from "../boards/index.js";
import { h, loadStyles, render } from "../dom.js";
import { t } from "../i18n.js";
import { button } from "../ui/controls.js";
import { setTitle } from "../ui/page.js";
import { isDue, notebook, slipsOf } from "./mistakes/notebook.js";
import { dateOf, fetchPuzzles, progress, streak } from "./progress.js";

/** @typedef {import("./progress.js").Listed} Listed */

/** @param {HTMLElement} root */
export async function mount(root) {
  const [{ puzzles, retired, daily }] = await Promise.all([
    fetchPuzzles(),
    loadStyles(new URL("puzzles.css", import.meta.url)),
  ]);
  const todays = puzzles.find(({ id }) => id === daily);
  const games = [...new Set(puzzles.map(({ game }) => game))];
  const panels = games.map((name) => {
    const own = (/** @type {{game: string}} */ { game }) => game === name;
    return drawGame(name, puzzles.filter(own), retired.filter(own));
  });
  setTitle(t("puzzle.title"));
  render(
    root,
    h(
      "div.stack",
      {},
      h("h1", {}, t("puzzle.title")),
      h("p.soft", {}, t("puzzle.intro")),
      todays && drawDaily(todays),
      drawMistakes(),
    ),
    h("div.puzzle-games", {}, panels),
  );
}

/** @param {Listed} puzzle */
function drawDaily({ id, game, kind }) {
  const [done, days] = [progress().days.includes(dateOf(0)), streak()];
  return h(
    "section.panel.puzzle-daily",
    {},
    picture(done ? "trophy" : "sparkle"),
    h(
      "div",
      {},
      h("h2", {}, t("puzzle.daily")),
      h("p.soft", {}, done ? t("puzzle.daily-done") : `${t(`game.name.${game}`)} · ${t(`puzzle.kind.${kind}`)}`),
      days > 0 && h("span.badge.gold", {}, t("puzzle.streak", { n: days })),
    ),
    button(t(done ? "puzzle.restart" : "puzzle.solve"), `/puzzles/${id}`, {
      kind: done ? "" : "primary",
      name: "daily",
    }),
  );
}

function drawMistakes() {
  const book = notebook();
  const n = slipsOf(book, book.games).filter(isDue).length;
  const standing = t(book.games.length ? (n ? "mistakes.due" : "mistakes.none-due") : "mistakes.empty", { n });
  return h(
    "section.panel.puzzle-head",
    {},
    h("div", {}, h("h2", {}, t("mistakes.title")), h("p.soft", {}, standing)),
    button(t("mistakes.open"), "/mistakes", { kind: n ? "accent" : "", name: "mistakes" }),
  );
}

/**
 * @param {string} game
 * @param {Listed[]} puzzles
 * @param {import("./progress.js").Puzzle[]} retired these count only if they were solved
 */
function drawGame(game, puzzles, retired) {
  const { solved } = progress();
  const unsolved = puzzles.filter(({ id }) => !(id in solved));
  const earlier = retired.filter(({ id }) => id in solved).length;
  const count = { solved: puzzles.length - unsolved.length + earlier, total: puzzles.length + earlier };
  const levels = [...new Set(puzzles.map(({ level }) => level))].map((level) => [
    h("h3", {}, t(`puzzle.level.${level}`)),
    h(
      "ul.puzzle-grid",
      {},
      puzzles.filter((puzzle) => puzzle.level === level).map((puzzle) => drawLink(puzzle, puzzle.id in solved)),
    ),
  ]);
  return h(
    "section.panel.stack",
    { "data-game": game },
    h(
      "div.puzzle-head",
      {},
      emblem(game),
      h("div", {}, h("h2", {}, t(`game.name.${game}`)), h("p.soft", {}, t("puzzle.progress", count))),
      unsolved[0] && button(t("puzzle.continue"), `/puzzles/${unsolved[0].id}`, { kind: "small.accent" }),
    ),
    earlier > 0 && h("p.soft", {}, t("puzzle.retired", { n: earlier })),
    levels,
  );
}

/**
 * @param {Listed} puzzle
 * @param {boolean} solved
 */
function drawLink({ id, kind, number }, solved) {
  const title = [number, t(`puzzle.kind.${kind}`), solved && t("puzzle.is-solved")].filter(Boolean).join(" · ");
  const attributes = { href: `/puzzles/${id}`, title, "aria-label": title, "data-solved": solved };
  return h("li", {}, h("a", attributes, number, solved && icon("check")));
}
