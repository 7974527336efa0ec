/** The bar at the top of every page but a stage. */

import { icon } from "../art/art.js";
import { h, render } from "../dom.js";
import { t } from "../i18n.js";
import { iconButton } from "./controls.js";
import { openSettings } from "./settings-dialog.js";

const LOGO = new URL("../art/logo.svg", import.meta.url).href;

/** @typedef {{path: string, nav?: {label: string, icon: string}}} Route */

/**
 * @param {Route[]} routes
 * @param {Route | undefined} current
 */
export function drawMasthead(routes, current) {
  const masthead = /** @type {HTMLElement} */ (document.getElementById("masthead"));
  masthead.hidden = false;
  render(
    masthead,
    h("a.brand", { href: "/" }, h("img", { src: LOGO, alt: "", width: 34, height: 34 }), "Deadhand"),
    h(
      "nav",
      {},
      routes.map((route) => link(route, route === current)),
    ),
    iconButton("settings", t("web.settings.title"), openSettings, { name: "settings" }),
  );
}

/**
 * @param {Route} route
 * @param {boolean} current
 */
function link({ path, nav }, current) {
  const attributes = { href: path.split("/:")[0], "aria-current": current && "page" };
  return nav && h("a", attributes, icon(nav.icon), h("span", {}, t(nav.label)));
}
