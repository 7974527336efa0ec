/** The referee: tools for a phone that lies beside the real cards. */

import { h, loadStyles } from "../dom.js";
import { t } from "../i18n.js";
import { setTitle } from "../ui/page.js";

/** @typedef {{mount: (root: HTMLElement, game: string, visit: import("../routes.js").Visit) => unknown}} Tool */

const PAPERS = { sheet: () => import("./referee/score-sheet.js"), aid: () => import("./referee/aid.js") };

/** Each game's tools, the usual one first. @type {Record<string, Record<string, () => Promise<Tool>>>} */
const TOOLS = {
  lawn: { claim: () => import("../boards/lawn/referee/claim.js"), ...PAPERS },
  troublez: { fit: () => import("../boards/troublez/referee/fit.js"), scores: () => import("../boards/troublez/referee/scores.js"), ...PAPERS },
};

/**
 * @param {HTMLElement} root
 * @param {import("../routes.js").Visit} visit
 */
export async function mount(root, visit) {
  const { game = "lawn" } = visit.params;
  const tools = (Object.hasOwn(TOOLS, game) && TOOLS[game]) || {};
  const { tool = Object.keys(tools)[0] ?? "" } = visit.params;
  const load = Object.hasOwn(tools, tool) && tools[tool];
  if (!load) throw new Error(t("web.error.no-page"));
  const [module] = await Promise.all([load(), loadStyles(new URL("referee/referee.css", import.meta.url))]);
  if (visit.signal.aborted) return;

  const body = h("div.ref-tool");
  const games = Object.keys(TOOLS).map((name) => link(`/referee/${name}`, t(`game.name.${name}`), name === game));
  const tabs = Object.keys(tools).map((name) =>
    link(`/referee/${game}/${name}`, t(`referee.tool.${name}`), name === tool),
  );
  setTitle(`${t("referee.title")} · ${t(`game.name.${game}`)} · ${t(`referee.tool.${tool}`)}`);
  root.classList.add("referee");
  root.append(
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
