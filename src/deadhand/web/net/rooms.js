/** Making, finding and erasing rooms. */

import { t } from "../i18n.js";
import { call, get, post } from "./api.js";
import { serverInfo } from "./info.js";
import { forgetRoom, heldRooms, keysOf, rememberKeys } from "./tokens.js";

/** @typedef {import("./types.js").Summary} Summary */

/** How many tokens the server takes in one question. */
const TOKENS_AT_ONCE = 200;

/**
 * Make a room and seat the people at this device. Answers its id.
 * @param {object} request the body of `POST /api/rooms`
 * @param {{seat: number, name: string}[]} people
 * @returns {Promise<string>}
 */
export async function createRoom(request, people) {
  const { id, keys } = await post("/api/rooms", request);
  rememberKeys(id, keys);
  for (const person of people) await sitDown(id, person);
  return id;
}

/**
 * @param {string} id
 * @param {{seat?: number, name: string}} person
 */
export async function sitDown(id, person) {
  rememberKeys(id, [await post(`/api/rooms/${id}/seats`, person)]);
}

/**
 * Make a room from a record. Answers its id.
 * @param {File} file
 * @returns {Promise<string>}
 */
export async function importRecord(file) {
  const { record } = (await serverInfo()).limits;
  if (file.size > record) {
    throw new Error(t("web.games.too-big", { size: Math.ceil(file.size / 1000), limit: Math.floor(record / 1000) }));
  }
  const { id, keys } = await post("/api/imports", file);
  rememberKeys(id, keys);
  return id;
}

/**
 * The rooms in which this browser has a seat, newest first. On a private server, all of its rooms.
 * @param {Set<string>} [settled] the ids of rooms that need not be asked about
 * @returns {Promise<Summary[]>}
 */
export async function myRooms(settled = new Set()) {
  /** @type {{id: string, token: string}[][]} */
  const batches = [];
  for (const { id, keys } of heldRooms().filter((room) => !settled.has(room.id))) {
    const last = batches.at(-1);
    const pairs = keys.map(({ token }) => ({ id, token }));
    if (last && last.length + pairs.length <= TOKENS_AT_ONCE) last.push(...pairs);
    else batches.push(pairs);
  }
  const questions = batches.filter((rooms) => rooms.length).map((rooms) => post("/api/my-rooms", { rooms }));
  if ((await serverInfo()).private) questions.unshift(get("/api/local-rooms"));
  /** @type {Summary[]} */
  const summaries = (await Promise.all(questions)).flatMap((answer) => answer.rooms);
  return [...new Map(summaries.map((room) => [room.id, room])).values()].sort((a, b) => b.updated - a.updated);
}

/**
 * Those of this browser's keys to a room that still open a seat.
 * @param {string} id
 */
export async function validKeys(id) {
  const keys = keysOf(id);
  if (!keys.length) return [];
  const { rooms } = await post("/api/my-rooms", { rooms: keys.map(({ token }) => ({ id, token })) });
  return keys.filter(({ seat }) => rooms.length && (seat === null || rooms[0].mine.includes(seat)));
}

/**
 * The keys to one of `myRooms`. A private server hands them out again to a browser that has lost them.
 * @param {string} id
 */
export async function recoverKeys(id) {
  const keys = await validKeys(id);
  if (keys.length || !(await serverInfo()).private) return keys;
  rememberKeys(id, (await post(`/api/rooms/${id}/keys`)).keys);
  return validKeys(id);
}

/** Give up every seat in a room; the server erases it when nobody is left. @param {string} id */
export async function leaveRoom(id) {
  for (const { token } of await recoverKeys(id)) await call("DELETE", `/api/rooms/${id}`, { token });
  forgetRoom(id);
}
