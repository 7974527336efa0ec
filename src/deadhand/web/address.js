/**
 * Where the app's pages are. The code names them by paths, such as `/games?x=1`, and a server answers those.
 * A static site has one file, at any depth, so there that page is at `?page=/games&x=1`.
 */

/** Whether this is the static site. Its build marks the page. */
export const IS_SITE = Boolean(globalThis.document?.querySelector("meta[name=deadhand-site]"));

/**
 * The address for a link to one of the app's paths.
 * @param {string} path with any query and fragment
 */
export function addressOf(path) {
  if (!IS_SITE) return path;
  const { pathname, search, hash } = new URL(path, location.href);
  const query = [pathname !== "/" && `page=${pathname}`, search.slice(1)].filter(Boolean).join("&");
  return `${new URL(".", location.href).pathname}${query && `?${query}`}${hash}`;
}

/**
 * The app's path and query in an address: by default, the present one.
 * @param {{pathname: string, search: string}} [address]
 */
export function here({ pathname, search } = location) {
  if (!IS_SITE) return { path: pathname, search };
  const query = new URLSearchParams(search);
  const path = query.get("page") ?? "/";
  query.delete("page");
  return { path, search: String(query) ? `?${query}` : "" };
}

/** Whether a link leads to a page of the app. @param {{origin: string, pathname: string}} link */
export function isOurs({ origin, pathname }) {
  return origin === location.origin && (!IS_SITE || pathname === addressOf("/"));
}

/** Set some of the present address's query, so that the way back leads to the same place. @param {object} fields */
export function noteInAddress(fields) {
  const { path, search } = here();
  replaceAddress(`${path}?${new URLSearchParams({ ...Object.fromEntries(new URLSearchParams(search)), ...fields })}`);
}

/** Change the address, without drawing anything or adding to the history. @param {string} path */
export function replaceAddress(path) {
  history.replaceState(null, "", addressOf(path));
}
