/** Shows the page that the address names, and follows links without reloading. */

import { addressOf, here, isOurs } from "./address.js";
import { element, h } from "./dom.js";
import { setPlayers, t } from "./i18n.js";
import { closeDialogs } from "./ui/dialog.js";
import { drawMasthead } from "./ui/masthead.js";
import { setTitle, showProblem } from "./ui/page.js";

/**
 * @typedef {object} Visit
 * @property {Record<string, string | undefined>} params the `:name` parts of the path
 * @property {URLSearchParams} query
 * @property {AbortSignal} signal aborts when the reader leaves the page
 */

/**
 * @typedef {object} Route
 * @property {string} path with `:name` for a part that varies and `:name?` for one that may be missing
 * @property {() => Promise<{mount: (root: HTMLElement, visit: Visit) => unknown}>} load
 * @property {{label: string, icon: string}} [nav] a place in the masthead, under this message code
 */

/** @type {Route[]} */
let routes = [];
let visit = new AbortController();
let shown = "";

/** @param {Route[]} all */
export function startRouter(all) {
  routes = all;
  document.addEventListener("click", followLink);
  addEventListener("popstate", () => {
    if (location.pathname + location.search !== shown) arrive();
  });
  return redraw();
}

/**
 * Go to another page of the app.
 * @param {string} path
 * @param {{replace?: boolean}} [how] whether it takes the present page's place in the history
 */
export function navigate(path, { replace = false } = {}) {
  history[replace ? "replaceState" : "pushState"](null, "", addressOf(path));
  arrive();
}

/** Draw the present page afresh. */
export async function redraw() {
  visit.abort();
  visit = new AbortController();
  shown = location.pathname + location.search;
  const { signal } = visit;
  const root = element(h("div.page"));
  const { path, search } = here();
  const [route, params] = findRoute(path);
  const page = await route?.load().catch(() => null);
  if (signal.aborted) return;
  setPlayers({ names: [], you: null });
  setTitle("");
  drawMasthead(routes, route);
  document.getElementById("page")?.replaceChildren(root);
  if (!route) return showProblem(root, new Error(t("web.error.no-page")));
  // A browser does not ask again for a module that it once failed to fetch.
  if (!page) return showProblem(root, new Error(t("web.error.unreachable")), () => location.reload());
  try {
    await page.mount(root, { params, query: new URLSearchParams(search), signal });
  } catch (error) {
    if (error instanceof TypeError) reportError(error);
    if (!signal.aborted) showProblem(root, error, redraw);
  }
}

/** Draw a page that the reader has just moved to, and start them at its top. */
async function arrive() {
  closeDialogs();
  const drawing = redraw();
  const { signal } = visit;
  await drawing;
  if (signal.aborted || location.hash) return;
  scrollTo(0, 0);
  const page = document.getElementById("page");
  const heading = page?.querySelector("h1");
  if (!heading || page?.contains(document.activeElement)) return;
  heading.tabIndex = -1;
  heading.focus({ preventScroll: true });
}

/**
 * @param {string} path
 * @returns {[Route | undefined, Record<string, string | undefined>]}
 */
function findRoute(path) {
  for (const route of routes) {
    const pattern = route.path.replace(
      /\/:(\w+)(\?)?/g,
      (_, name, optional = "") => `(?:/(?<${name}>[^/]+))${optional}`,
    );
    const match = new RegExp(`^${pattern}/?$`).exec(path);
    if (match) return [route, { ...match.groups }];
  }
  return [undefined, {}];
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  const plainClick = !(event.defaultPrevented || event.button || event.ctrlKey || event.metaKey || event.shiftKey);
  if (!link || !plainClick || !isOurs(link) || link.target || link.hasAttribute("download")) return;
  const { path, search } = here(link);
  if (link.hash && path === here().path) return;
  event.preventDefault();
  navigate(path + search + link.hash);
}
