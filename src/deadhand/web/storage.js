/**
 * What this browser remembers. Each name is a localStorage key `deadhand.<name>` that holds
 * `{"version": 1, "data": …}`. Where storage is refused or full, a value lasts as long as the page.
 */

const VERSION = 1;

/** The values whose parts stand alone. Two of any other, such as a set-up or a score sheet, would mix to nonsense. */
const COLLECTIONS = ["settings", "levels", "lessons", "puzzles", "endings", "mistakes", "matched"];

/** Values that could not be written. @type {Map<string, unknown>} */
const unsaved = new Map();

/**
 * The value stored under `name`, or `fallback` if there is none of its kind that this release can read.
 * @template T
 * @param {string} name
 * @param {T} fallback
 * @returns {T}
 */
export function load(name, fallback) {
  const entry = unsaved.has(name) ? { version: VERSION, data: unsaved.get(name) } : read(name);
  return entry?.version === VERSION && kindOf(entry.data) === kindOf(fallback) ? entry.data : fallback;
}

/**
 * Store a value, but never over one that a newer release wrote.
 * @param {string} name
 * @param {unknown} data
 */
export function save(name, data) {
  unsaved.set(name, data);
  if (read(name)?.version > VERSION) return;
  try {
    localStorage.setItem(`deadhand.${name}`, JSON.stringify({ version: VERSION, data }));
    unsaved.delete(name);
  } catch {
    // It stays in `unsaved`.
  }
}

/** Whether the latest value under this name will outlast the page. @param {string} name */
export function isKept(name) {
  return !unsaved.has(name);
}

/** @param {string} name */
export function forget(name) {
  unsaved.delete(name);
  if (read(name)) localStorage.removeItem(`deadhand.${name}`);
}

/** The names of all values. */
export function storedNames() {
  let keys = /** @type {string[]} */ ([]);
  try {
    keys = Array.from({ length: localStorage.length }, (_, index) => String(localStorage.key(index)));
  } catch {
    // Storage is refused, so all values are in `unsaved`.
  }
  const names = keys.filter((key) => key.startsWith("deadhand.")).map((key) => key.slice("deadhand.".length));
  return [...new Set([...names, ...unsaved.keys()])];
}

/** Every value by its name, for a backup. */
export function everything() {
  const entryOf = (/** @type {string} */ name) =>
    isKept(name) ? read(name) : { version: VERSION, data: unsaved.get(name) };
  return Object.fromEntries(storedNames().map((name) => [name, entryOf(name)]));
}

/**
 * Add a backup's values to those here. Where both have a setting, the backup's holds; but a set-up or a score sheet
 * that is here stays as it is.
 * @param {Record<string, any>} entries from `everything`
 */
export function mergeIn(entries) {
  for (const [name, entry] of Object.entries(entries)) {
    if (entry?.version !== VERSION) continue;
    const own = load(name, entry.data);
    save(name, COLLECTIONS.includes(name) ? merged(own, entry.data) : own);
  }
}

/**
 * @param {any} own
 * @param {any} added
 * @returns {unknown}
 */
function merged(own, added) {
  if (kindOf(own) !== kindOf(added) || !(added instanceof Object)) return added;
  if (Array.isArray(added)) {
    const known = new Set(own.map((/** @type {unknown} */ item) => JSON.stringify(item)));
    return [...own, ...added.filter((item) => !known.has(JSON.stringify(item)))];
  }
  return { ...own, ...Object.fromEntries(Object.keys(added).map((key) => [key, merged(own[key], added[key])])) };
}

/** @param {string} name */
function read(name) {
  try {
    return JSON.parse(localStorage.getItem(`deadhand.${name}`) ?? "null");
  } catch {
    return null;
  }
}

/** @param {unknown} value */
function kindOf(value) {
  return Object.prototype.toString.call(value);
}
