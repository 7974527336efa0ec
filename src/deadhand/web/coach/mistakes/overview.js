/** One person's slips: those that are due, the kinds of decision that cost most, and the games they come from. */

import { h, loadStyles, render } from "../../dom.js";
import { knows, language, t } from "../../i18n.js";
import { navigate } from "../../router.js";
import { button, field, iconButton, select } from "../../ui/controls.js";
import { confirmed, openDialog } from "../../ui/dialog.js";
import { setTitle } from "../../ui/page.js";
import { dateOf } from "../progress.js";
import { nameForm, nameOf, people } from "./naming.js";
import { costs, forget, handOver, isDue, isOpen, notebook, slipsOf } from "./notebook.js";

/** @typedef {import("./notebook.js").Notebook} Notebook */
/** @typedef {import("./notebook.js").Sitting} Sitting */

const LOOK_AT_THE_DATE_MS = 10_000;

/**
 * @param {HTMLElement} root
 * @param {import("../../router.js").Visit} visit
 */
export async function mount(root, { query, signal }) {
  await loadStyles(new URL("mistakes.css", import.meta.url));
  if (signal.aborted) return;
  setTitle(t("mistakes.title"));
  let day = "";

  function draw() {
    const [book, all] = [notebook(), people()];
    const who = all.find((each) => each === query.get("who")) ?? all[0] ?? "";
    const games = book.games.filter((each) => each.who === who);
    const names = [...new Set(games.map(({ game }) => game))];
    const choices = all.map((each) => /** @type {[string, string]} */ ([each, nameOf(each)]));
    day = dateOf(0);
    render(
      root,
      h("h1", {}, t("mistakes.title")),
      all.some(Boolean) && field(t("mistakes.whose"), select(choices, who, show)),
      games.length ? drawDue(book, games, who) : drawEmpty(),
      names.map((name) =>
        drawCosts(
          book,
          name,
          games.filter(({ game }) => game === name),
        ),
      ),
      games.length > 0 && drawGames(games, who, draw),
      h("p.soft", {}, t("mistakes.private")),
    );
  }

  const timer = setInterval(() => day !== dateOf(0) && draw(), LOOK_AT_THE_DATE_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  addEventListener("storage", draw, { signal });
  document.addEventListener("visibilitychange", draw, { signal });
  draw();
}

/** @param {string} who */
function show(who) {
  navigate(`/mistakes?${new URLSearchParams({ who })}`, { replace: true });
}

function drawEmpty() {
  const review = button(t("web.nav.games"), "/games", { icon: "cards", kind: "primary" });
  return h("section.panel.stack", {}, h("p", {}, t("mistakes.empty")), review);
}

/**
 * @param {Notebook} book
 * @param {Sitting[]} games
 * @param {string} who
 */
function drawDue(book, games, who) {
  const slips = slipsOf(book, games);
  const due = slips.filter(isDue);
  const counts = { later: slips.filter(isOpen).length - due.length, solved: slips.filter((it) => it.solved).length };
  const first = due[0] && `/mistakes/${due[0].id}?${new URLSearchParams({ who })}`;
  return h(
    "section.panel.stack.mistakes-due",
    {},
    h("h2", {}, t(first ? "mistakes.due" : "mistakes.none-due", { n: due.length })),
    h("p.soft", {}, t("mistakes.standing", counts)),
    first && button(t("puzzle.solve"), first, { kind: "primary", name: "solve" }),
  );
}

/**
 * @param {Notebook} book
 * @param {string} game
 * @param {Sitting[]} games
 */
function drawCosts(book, game, games) {
  const rows = costs(book, games);
  const points = new Intl.NumberFormat(language(), { minimumFractionDigits: 1, maximumFractionDigits: 1 });
  const lines = rows.map(({ kind, count, cost }) =>
    h(
      "tr",
      { "data-kind": kind, "--share": `${(100 * cost) / (rows[0]?.cost || 1)}%` },
      h("th", { scope: "row" }, t(`mistakes.kind.${knows(`mistakes.kind.${kind}`) ? kind : "other"}`)),
      h("td", {}, count),
      h("td", {}, points.format(100 * cost)),
    ),
  );
  const heads = ["decision", "slips", "cost"].map((name) => h("th", { scope: "col" }, t(`mistakes.column.${name}`)));
  return h(
    "section.panel.stack.mistakes-costs",
    { "data-key": game },
    h("h2", {}, t("mistakes.costs", { game, n: games.length })),
    rows.length > 0 && h("table", {}, h("thead", {}, h("tr", {}, heads)), h("tbody", {}, lines)),
    h("small.soft", {}, t(rows.length ? "mistakes.units" : "mistakes.no-slips")),
  );
}

/**
 * @param {Sitting[]} games
 * @param {string} who
 * @param {() => unknown} redraw
 */
function drawGames(games, who, redraw) {
  const dates = new Intl.DateTimeFormat(language(), { dateStyle: "medium", timeStyle: "short" });
  const rename = (/** @type {Sitting[]} */ moved) => () => {
    const onName = (/** @type {string} */ name) => {
      handOver(
        moved.map(({ id }) => id),
        name,
      );
      show(name);
    };
    openDialog(t(moved === games ? "mistakes.rename" : "mistakes.hand-over"), nameForm(who, onName));
  };
  const items = games.map((each) => {
    const about = t("mistakes.game", { game: each.game, when: dates.format(each.time), n: each.slips.length });
    const drop = async () => {
      if (await confirmed(t("mistakes.forget"), about)) forget(each.id);
      redraw();
    };
    return h(
      "li",
      { "data-key": each.id },
      h("span", {}, about),
      iconButton("people", `${t("mistakes.hand-over")}: ${about}`, rename([each]), { name: "hand-over" }),
      iconButton("trash", `${t("mistakes.forget")}: ${about}`, drop, { name: "forget" }),
    );
  });
  return h(
    "details.panel.mistakes-games",
    {},
    h("summary", {}, t("mistakes.games", { n: games.length })),
    h("ul", {}, items),
    button(t("mistakes.rename"), rename(games), { kind: "small", name: "rename" }),
  );
}
