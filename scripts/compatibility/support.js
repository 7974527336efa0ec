/** The oldest browsers that the table works in, and what MDN's tables say of them. */

import { createRequire } from "node:module";

export const mdn = createRequire(import.meta.url)("@mdn/browser-compat-data");

const OLDEST = { safari: 16, safari_ios: 16, chrome: 110, chrome_android: 110 };

/**
 * What an entry of the tables needs beyond the oldest browsers, such as "safari 17.5, chrome 123", or "" if nothing.
 * @param entry
 * @param {(prefix: string) => boolean} prefixed whether the source also has the form with this vendor prefix
 */
export function needs(entry, prefixed = () => false) {
  if (!entry?.__compat) return "";
  const lacking = Object.entries(OLDEST).flatMap(([browser, oldest]) => {
    const versions = [entry.__compat.support[browser]]
      .flat()
      .filter((form) => !form.flags && !form.alternative_name && (!form.prefix || prefixed(form.prefix)))
      .map((form) => parseFloat(String(form.version_added).replace("≤", "")) || Infinity);
    const first = Math.min(...versions);
    return first <= oldest ? [] : [`${browser} ${first === Infinity ? "never" : first}`];
  });
  return lacking.join(", ");
}

/** Every entry below `tree`, by its own name. */
export function byName(tree, found = new Map()) {
  for (const [name, entry] of Object.entries(tree)) {
    if (name === "__compat") continue;
    found.set(name, [...(found.get(name) ?? []), entry]);
    byName(entry, found);
  }
  return found;
}

/** For a name whose owner is unknown: what it needs, if every entry of that name needs something. */
export function allNeed(entries = []) {
  return entries.length && entries.every((entry) => needs(entry)) ? needs(entries[0]) : "";
}
