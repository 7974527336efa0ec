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

/** @param {string[]} ids */
export function forgetRooms(ids) {
  const [stored, known] = [storedRooms(), new Set(ids)];
  const others = stored.filter((room) => !known.has(room.id));
  if (others.length < stored.length) save("rooms", others);
}
