/** The keys to this browser's seats, room by room, with the newest room last. */

import { load, save } from "../storage.js";

/** @typedef {import("./types.js").Key} Key */
/** @typedef {{id: string, keys: Key[]}} Held */

/** @returns {Held[]} */
export function heldRooms() {
  return load("rooms", /** @type {any[]} */ ([])).filter(isHeld);
}

/** @param {any} entry */
function isHeld(entry) {
  const isKey = (/** @type {any} */ key) => typeof key?.token === "string";
  return typeof entry?.id === "string" && Array.isArray(entry.keys) && entry.keys.every(isKey);
}

/** @param {string} id */
export function keysOf(id) {
  return heldRooms().find((room) => room.id === id)?.keys ?? [];
}

/**
 * Add keys to a room. A new key to a seat replaces the old one.
 * @param {string} id
 * @param {Key[]} keys
 */
export function rememberKeys(id, keys) {
  const kept = keysOf(id).filter((old) => keys.every((key) => key.seat !== old.seat));
  const all = [...kept, ...keys.map(({ seat, token }) => ({ seat, token }))];
  all.sort((one, other) => (one.seat ?? 0) - (other.seat ?? 0));
  save("rooms", [...heldRooms().filter((room) => room.id !== id), { id, keys: all }]);
}

/** @param {string} id */
export function forgetRoom(id) {
  save(
    "rooms",
    heldRooms().filter((room) => room.id !== id),
  );
}
