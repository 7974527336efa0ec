/** Making, finding and erasing rooms, and reading those that have ended. */

import { language, say, t } from "../i18n.js";
import { call, get, post } from "./http.js";
import { serverInfo } from "./info.js";
import { introduce, playerRooms } from "./player.js";

/** @typedef {import("./types.js").NewRoom} NewRoom */
/** @typedef {import("./types.js").Replay} Replay */
/** @typedef {import("./types.js").Summary} Summary */
/** @typedef {Promise<{rooms: Summary[]}>} RoomList */

/**
 * A request that gives the player a seat.
 * @template T
 * @param {string} path
 * @param {unknown} [body]
 * @returns {Promise<T>}
 */
export async function postAsPlayer(path, body) {
  if (navigator.cookieEnabled === false && !(await serverInfo()).site) throw new Error(t("server.no-player"));
  await introduce();
  return post(path, body);
}

/**
 * Make a room and seat the people at this device. Answers its id.
 * @param {import("./types.js").RoomRequest} request
 * @param {{seat: number, name: string}[]} people
 */
export async function createRoom(request, people) {
  /** @type {NewRoom} */
  const { id } = await postAsPlayer("/api/rooms", request);
  for (const [seated, person] of people.entries()) {
    await sitDown(id, person).catch(async (error) => {
      // A refused name must not leave half a table in the list of games.
      if (seated) await leaveRoom(id).catch(() => {});
      throw error;
    });
  }
  return id;
}

/**
 * @param {string} id
 * @param {{seat?: number, name: string}} person
 */
export async function sitDown(id, person) {
  await postAsPlayer(`/api/rooms/${id}/seats`, person);
}

/**
 * Make a room from a record. Answers its id.
 * @param {File} file
 * @param {(words: string) => unknown} [tell] is told if the file's encoding had to be guessed
 */
export async function importRecord(file, tell) {
  const { record } = (await serverInfo()).limits;
  if (file.size > record) {
    throw new Error(t("web.games.too-big", { size: Math.ceil(file.size / 1000), limit: Math.floor(record / 1000) }));
  }
  /** @type {NewRoom} */
  const { id, notice } = await postAsPlayer(`/api/imports?language=${language()}`, file);
  if (notice) tell?.(say(notice));
  return id;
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

/** A private server's rooms are all its user's, whichever browser they come in. */
async function sharesRooms() {
  const info = await serverInfo();
  return info.private && !info.site;
}

/**
 * The reader's rooms, newest first.
 * @param {number} [since] in Unix seconds: leaves out those that were over before then
 */
export async function myRooms(since = 0) {
  const [own, shared] = await Promise.all([playerRooms(since), sharesRooms()]);
  const local = shared ? (await /** @type {RoomList} */ (get("/api/local-rooms"))).rooms : [];
  return [...new Map([...local, ...own].map((room) => [room.id, room])).values()]
    .filter((room) => room.status !== "over" || room.updated >= since)
    .sort((a, b) => b.updated - a.updated);
}

/**
 * The room as it stands for the reader. Asking starts a clock that waits for them to see the table.
 * @param {string} id
 * @returns {Promise<import("./types.js").State>}
 */
export async function lookAt(id) {
  await introduce();
  return get(`/api/rooms/${id}`);
}

/** Make one of `myRooms` the player's own, if a private server has only listed it. @param {string} id */
export async function reclaim(id) {
  if (!(await sharesRooms())) return;
  const { mine, removed } = await lookAt(id);
  if (!mine.length && !removed) await postAsPlayer(`/api/rooms/${id}/keys`);
}

/** Give up every seat in a room; the server erases it when nobody is left. @param {string} id */
export async function leaveRoom(id) {
  await reclaim(id);
  await call("DELETE", `/api/rooms/${id}`);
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
