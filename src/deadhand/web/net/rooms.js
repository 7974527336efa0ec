/** Making, finding and erasing rooms, and reading those that have ended. */

import { t } from "../i18n.js";
import { call, get, post } from "./http.js";
import { serverInfo } from "./info.js";
import { forgetRoom, rememberTokens, storedRooms, tokensOf } from "./tokens.js";

/** @typedef {import("./types.js").NewRoom} NewRoom */
/** @typedef {import("./types.js").Replay} Replay */
/** @typedef {import("./types.js").Summary} Summary */
/** @typedef {Promise<{rooms: Summary[]}>} RoomList */

/** How many tokens the server takes in one question. */
const TOKENS_AT_ONCE = 200;

/**
 * Make a room and seat the people at this device. Answers its id.
 * @param {import("./types.js").RoomRequest} request
 * @param {{seat: number, name: string}[]} people
 */
export async function createRoom(request, people) {
  const id = remember(await post("/api/rooms", request));
  for (const person of people) await sitDown(id, person);
  return id;
}

/** @param {NewRoom} room */
function remember({ id, keys }) {
  rememberTokens(id, keys);
  return id;
}

/**
 * @param {string} id
 * @param {{seat?: number, name: string}} person
 */
export async function sitDown(id, person) {
  rememberTokens(id, [await post(`/api/rooms/${id}/seats`, person)]);
}

/**
 * Keep a token that has come from another device. Answers whether it opens a seat.
 * @param {string} id
 * @param {string} token
 */
export async function acceptToken(id, token) {
  if (!/^[\w-]+$/.test(token)) return false;
  /** @type {import("./types.js").State} */
  const { seat } = await get(`/api/rooms/${id}`, { token });
  if (seat !== null) rememberTokens(id, [{ seat, token }]);
  return seat !== null;
}

/** Make a room from a record. Answers its id. @param {File} file */
export async function importRecord(file) {
  const { record } = (await serverInfo()).limits;
  if (file.size > record) {
    throw new Error(t("web.games.too-big", { size: Math.ceil(file.size / 1000), limit: Math.floor(record / 1000) }));
  }
  return remember(await post("/api/imports", file));
}

/** The rooms that their hosts have listed, and that have a free seat. */
export async function listedRooms() {
  return (await /** @type {RoomList} */ (get("/api/rooms"))).rooms;
}

/** The id of the room with this six-character code. @param {string} code */
export async function roomWithCode(code) {
  /** @type {{id: string}} */
  const { id } = await get(`/api/codes/${encodeURIComponent(code)}`);
  return id;
}

/**
 * @param {{id: string, token: string}[]} rooms
 * @returns {RoomList}
 */
function roomsOpenedBy(rooms) {
  return post("/api/my-rooms", { rooms });
}

/**
 * The rooms in which this browser has a seat, newest first. On a private server, all of its rooms.
 * @param {Set<string>} [settled] the ids of rooms that need not be asked about
 */
export async function myRooms(settled = new Set()) {
  /** @type {{id: string, token: string}[][]} */
  const batches = [];
  for (const { id, keys } of storedRooms().filter((room) => !settled.has(room.id))) {
    const last = batches.at(-1);
    const pairs = keys.map(({ token }) => ({ id, token }));
    if (last && last.length + pairs.length <= TOKENS_AT_ONCE) last.push(...pairs);
    else batches.push(pairs);
  }
  const questions = batches.filter((rooms) => rooms.length).map(roomsOpenedBy);
  if ((await serverInfo()).private) questions.unshift(get("/api/local-rooms"));
  const summaries = (await Promise.all(questions)).flatMap((answer) => answer.rooms);
  return [...new Map(summaries.map((room) => [room.id, room])).values()].sort((a, b) => b.updated - a.updated);
}

/** Those of this browser's tokens for a room that still open a seat. @param {string} id */
export async function validTokens(id) {
  const tokens = tokensOf(id);
  if (!tokens.length) return [];
  const [room] = (await roomsOpenedBy(tokens.map(({ token }) => ({ id, token })))).rooms;
  return tokens.filter(({ seat }) => room && (seat === null || room.mine.includes(seat)));
}

/**
 * The tokens for one of `myRooms`. A private server hands them out again to a browser that has lost them.
 * @param {string} id
 */
export async function recoverTokens(id) {
  const tokens = await validTokens(id);
  if (tokens.length || !(await serverInfo()).private) return tokens;
  return validTokens(remember(await post(`/api/rooms/${id}/keys`)));
}

/** Give up every seat in a room; the server erases it when nobody is left. @param {string} id */
export async function leaveRoom(id) {
  for (const { token } of await recoverTokens(id)) await call("DELETE", `/api/rooms/${id}`, { token });
  forgetRoom(id);
}

/**
 * Every position of a finished game.
 * @param {string} id
 * @param {number} seat whose hand is shown
 * @param {number | null} game of the match, from 0; null for the last
 */
export async function fetchReplay(id, seat, game) {
  const path = `/api/rooms/${id}/replay?seat=${seat}${game === null ? "" : `&game=${game}`}`;
  /** @type {Replay} */
  const replay = await get(path);
  while (replay.positions.length < replay.total) {
    /** @type {Replay} */
    const more = await get(`${path}&start=${replay.positions.length}`);
    replay.positions.push(...more.positions);
  }
  return replay;
}

/**
 * @param {string} id of a finished room
 * @returns {Promise<string>}
 */
export function fetchRecord(id) {
  return get(`/api/rooms/${id}/record`);
}
