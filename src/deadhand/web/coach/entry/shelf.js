/** The entered games that this browser keeps. Each has a key of its own, so that tabs on two games never collide. */

import { t } from "../../i18n.js";
import { forget, isKept, load, save, storedNames } from "../../storage.js";
import { seatNames } from "../../ui/players.js";
import { toast } from "../../ui/toast.js";

/** @typedef {import("../../net/entries.js").Entry} Entry */
/** @typedef {{entry?: Entry, updated?: number}} Kept */

const PREFIX = "entry.";

/** The names under which a game's unfinished set-up and text are kept; for a new game, `id` is its kind. */
export const DRAFTS = {
  setup: (/** @type {string} */ id) => `entry-setup.${id}`,
  text: (/** @type {string} */ id) => `entry-text.${id}`,
};

/** @param {string} id */
function kept(id) {
  const { entry, updated = 0 } = load(PREFIX + id, /** @type {Kept} */ ({}));
  const isSound = [entry?.names, entry?.hand, entry?.moves].every(Array.isArray);
  return isSound && entry ? { id, entry, updated } : null;
}

/** Throws if there is none. @param {string} id */
export function entryOf(id) {
  const found = kept(id);
  if (!found) throw new Error(t("entry.gone"));
  return found.entry;
}

/** Whether the store still holds just this. @param {string} id @param {Entry} entry */
export function isCurrent(id, entry) {
  return JSON.stringify(kept(id)?.entry) === JSON.stringify(entry);
}

/** The latest first. */
export function allEntries() {
  const ids = storedNames().flatMap((name) => (name.startsWith(PREFIX) ? [name.slice(PREFIX.length)] : []));
  return ids.flatMap((id) => kept(id) ?? []).sort((one, other) => other.updated - one.updated);
}

/**
 * Answers the id.
 * @param {Entry} entry
 * @param {string} [id] by default, that of a new game
 */
export function keepEntry(entry, id = crypto.getRandomValues(new Uint32Array(2)).join("-")) {
  const wasKept = isKept(PREFIX + id);
  save(PREFIX + id, { entry, updated: Date.now() });
  if (wasKept && !isKept(PREFIX + id)) toast(t("entry.not-kept"), "error");
  return id;
}

/** @param {string} id */
export function deleteEntry(id) {
  for (const name of [PREFIX + id, DRAFTS.setup(id), DRAFTS.text(id)]) forget(name);
}

/** An entry's seats, as a room would have them. @param {Pick<Entry, "names">} entry */
export function seatsOf({ names }) {
  return names.map((name) => ({ kind: "human", name: name.trim() || null, open: false }));
}

/** For wording messages. @param {Pick<Entry, "names" | "seat">} entry */
export function playersIn(entry) {
  return { names: seatNames({ seats: seatsOf(entry) }, entry.seat), you: entry.seat };
}
