/** The tokens of single seats that browser storage 1 holds. They are kept only until the player has those seats. */

import { load, save } from "../storage.js";

/** @typedef {import("./types.js").SeatToken} SeatToken */
/** @typedef {{id: string, keys: SeatToken[]}} StoredRoom */

function storedRooms() {
  return load("rooms", /** @type {StoredRoom[]} */ ([])).filter(isUndamaged);
}

/** @param {StoredRoom | null} room */
function isUndamaged(room) {
  const list = room?.keys;
  return typeof room?.id === "string" && Array.isArray(list) && list.every((each) => typeof each?.token === "string");
}

export function oldTokens() {
  return storedRooms().flatMap(({ id, keys }) => keys.map(({ token }) => ({ id, token })));
}

/** @param {string} id */
export function tokensOf(id) {
  return storedRooms().find((room) => room.id === id)?.keys ?? [];
}

/**
 * Add tokens to a room. A seat's new token replaces its old one.
 * @param {string} id
 * @param {SeatToken[]} tokens
 */
export function rememberTokens(id, tokens) {
  const kept = tokensOf(id).filter((old) => tokens.every(({ seat }) => seat !== old.seat));
  const all = [...kept, ...tokens.map(({ seat, token }) => ({ seat, token }))];
  all.sort((one, other) => (one.seat ?? 0) - (other.seat ?? 0));
  save("rooms", [...storedRooms().filter((room) => room.id !== id), { id, keys: all }]);
}

/** @param {string[]} ids */
export function forgetRooms(ids) {
  const [stored, known] = [storedRooms(), new Set(ids)];
  const others = stored.filter((room) => !known.has(room.id));
  if (others.length < stored.length) save("rooms", others);
}
