/** The tokens of this browser's seats, room by room, the newest room last. Storage and the API call them `keys`. */

import { load, save } from "../storage.js";

/** @typedef {import("./types.js").SeatToken} SeatToken */
/** @typedef {{id: string, keys: SeatToken[]}} StoredRoom */

export function storedRooms() {
  return load("rooms", /** @type {StoredRoom[]} */ ([])).filter(isUndamaged);
}

/** @param {StoredRoom | null} room */
function isUndamaged(room) {
  const list = room?.keys;
  return typeof room?.id === "string" && Array.isArray(list) && list.every((each) => typeof each?.token === "string");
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

/** @param {string} id */
export function forgetRoom(id) {
  const others = storedRooms().filter((room) => room.id !== id);
  save("rooms", others);
}
