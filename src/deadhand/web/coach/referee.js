/** The referee: tools for a phone that lies beside the real cards. */

import { boardOf, BOARDS, FIRST_GAME } from "../boards/index.js";
import { append, element, h, loadStyles } from "../dom.js";
import { t } from "../i18n.js";
import { setTitle } from "../ui/page.js";

/** Every game has these after its own tools. */
const PRINTABLE = { sheet: () => import("./referee/score-sheet.js"), aid: () => import("./referee/aid.js") };

/**
 * @param {HTMLElement} root
 * @param {import("../router.js").Visit} visit
 */
export async function mount(root, visit) {
  const { game = FIRST_GAME } = visit.params;
  /** @type {import("../boards/interface.js").GameBoard["referee"]} */
  const tools = { ...boardOf(game).referee, ...PRINTABLE };
  const { tool = Object.keys(tools)[0] ?? "" } = visit.params;
  const load = Object.hasOwn(tools, tool) && tools[tool];
  if (!load) throw new Error(t("web.error.no-page"));
  const styles = ["referee/referee.css", `../boards/${game}/referee/pages.css`];
  const [module] = await Promise.all([load(), ...styles.map((path) => loadStyles(new URL(path, import.meta.url)))]);
  if (visit.signal.aborted) return;

  const body = element(h("div.ref-tool"));
  const games = [...BOARDS.keys()].map((name) => link(`/referee/${name}`, t(`game.name.${name}`), name === game));
  const tabs = Object.keys(tools).map((name) =>
    link(`/referee/${game}/${name}`, t(`referee.tool.${name}`), name === tool),
  );
  setTitle(`${t("referee.title")} · ${t(`game.name.${game}`)} · ${t(`referee.tool.${tool}`)}`);
  root.classList.add("referee");
  append(
    root,
    h(
      "div.ref-head",
      {},
      h("h1", {}, t("referee.title")),
      h("nav.segmented", { "aria-label": t("referee.game") }, games),
      h("nav.ref-tabs", { "aria-label": t("referee.title") }, tabs),
    ),
    body,
  );
  await module.mount(body, game, visit);
}

/**
 * @param {string} href
 * @param {string} label
 * @param {boolean} current
 */
function link(href, label, current) {
  return h("a", { href, "aria-current": current && "page" }, label);
}
