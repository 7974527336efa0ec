/** An event on a projector: the way in, and everyone's place and table, with nothing to scroll. */

import { h, render, upTo } from "../../dom.js";
import { t } from "../../i18n.js";
import { fetchQr } from "../../net/info.js";
import { iconButton } from "../../ui/controls.js";
import { setTitle } from "../../ui/page.js";
import { qrCode, reachNotice } from "../../ui/share.js";
import { openEvent } from "./live.js";
import { SCORES, standingsTable } from "./standings.js";
import { progressOf, termsOf, titleOf } from "./words.js";

/** Pixels that a column and a row need at least, in order to be read. */
const LEAST = { width: 300, height: 26 };
const MOST = { columns: 3, rows: 22 };
const ROWS_BEFORE_SPLITTING = 12;
const PAGE_MS = 10_000;

/**
 * @param {HTMLElement} root
 * @param {import("../../router.js").Visit} visit
 */
export async function mount(root, visit) {
  const { event, signal } = await openEvent(root, visit);
  const qr = await fetchQr(event.invitation);
  if (signal.aborted) return;
  let turns = 0;

  function draw() {
    const { state, online } = event;
    const isOpen = state.open && state.status !== "over";
    const way = [qrCode(qr), h("p", {}, t("event.scan")), h("strong", {}, event.invitation.replace(/^.*?\/\//, ""))];
    setTitle(titleOf(state));
    render(
      root,
      h(
        "header.screen-head",
        {},
        iconButton("back", t("web.back"), `/e/${state.id}`),
        h("h1", {}, titleOf(state)),
        h("p.event-progress", { role: "status" }, online ? progressOf(state) : t("event.offline")),
      ),
      sheet(event, turns, isOpen),
      isOpen && h("aside.screen-way", { "data-large": state.status === "gathering" }, way, reachNotice(event.info)),
      h("p.screen-foot.soft", {}, state.status === "gathering" ? termsOf(event) : t("event.tie-breaks")),
    );
  }

  const timer = setInterval(() => {
    turns += 1;
    draw();
  }, PAGE_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  addEventListener("resize", draw, { signal });
  event.addEventListener("change", draw, { signal });
  root.className = "stage event-screen";
  draw();
}

/**
 * The standings in columns. A field too large for one screen turns its pages by itself.
 * @param {import("./live.js").LiveEvent} event
 * @param {number} turns
 * @param {boolean} hasAside
 */
function sheet(event, turns, hasAside) {
  const { standings, status } = event.state;
  const fitting = (/** @type {number} */ count, /** @type {number} */ most) =>
    Math.max(1, Math.min(Math.floor(count), most));
  const across = fitting((innerWidth * (hasAside ? 0.8 : 1)) / LEAST.width, MOST.columns);
  const down = fitting((innerHeight * 0.8) / LEAST.height, MOST.rows);
  const pages = Math.ceil(standings.length / (across * down)) || 1;
  const size = Math.ceil(standings.length / pages);
  const page = turns % pages;
  const shown = standings.slice(page * size, (page + 1) * size);
  const needed = Math.max(Math.ceil(size / down), size > ROWS_BEFORE_SPLITTING ? 2 : 1);
  const columns = Math.min(needed, across);
  const rows = Math.ceil(size / columns);
  // While people look for their tables in a large field, larger type is worth more than the later tie-breaks.
  /** @type {import("./standings.js").Column[]} */
  const inPlay = ["table", ...(columns > 2 ? SCORES.slice(0, 2) : SCORES)];
  const figures = { gathering: [], playing: inPlay, over: SCORES }[status];
  const part = (/** @type {number} */ n) => standingsTable(event, shown.slice((n - 1) * rows, n * rows), figures);
  return h(
    "div.screen-sheet",
    { "--columns": columns, "--rows": rows + 1, "--ems": 11 + 2.4 * figures.length },
    size > 0 && upTo(columns).map(part),
    pages > 1 && h("span.screen-page.badge", {}, `${page + 1} / ${pages}`),
  );
}
