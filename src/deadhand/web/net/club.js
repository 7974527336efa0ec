/** The club's requests, as docs/club.md gives them. Only a server answers them. */

import { t } from "../i18n.js";
import { call } from "./http.js";
import { introduce } from "./player.js";

/** @typedef {{id: string, name: string, listed: boolean}} Member */
/** @typedef {{id: string | null, name: string | null}} Mention Someone who has an `id` has a page. */

/**
 * @typedef {object} Line
 * @property {string} id
 * @property {string} name
 * @property {number | null} rank
 * @property {number | null} rating
 * @property {boolean} provisional
 * @property {number} played
 * @property {number} won
 */

/** @typedef {{players: Line[], more: boolean, own: Line | null, established: number}} Leaders */
/** @typedef {Line & {is_own: boolean, listed: boolean, established: number, graph: number[]}} Player */
/** @typedef {{seat: number, place: number, left: boolean, rating: number, change: number}} Result */
/** @typedef {Result & {number: number, ended: number, room: string | null, opponents: Opponent[]}} RatedGame */
/** @typedef {Mention & {place: number}} Opponent */
/** @typedef {Mention & {won: number, drawn: number, lost: number}} Score */
/** @typedef {{game: string, seats: number, clock: import("./types.js").Clock | null, rated: boolean}} Wish */
/** @typedef {Mention & Wish & {rating: number | null, is_own: boolean}} Waiter */
/** @typedef {{status: "idle" | "waiting" | "picked" | "dealt", room: string | null, waiting: Waiter[]}} Wait */

/**
 * @template T
 * @param {string} method
 * @param {string} path
 * @param {import("./http.js").Request} [request]
 * @returns {Promise<T>}
 */
async function ask(method, path, request) {
  if (method === "PUT" && navigator.cookieEnabled === false) throw new Error(t("server.no-player"));
  await introduce();
  return call(method, `/api/club/${path}`, request);
}

export async function ownMember() {
  return (await /** @type {Promise<{member: Member | null}>} */ (ask("GET", "me"))).member;
}

/** @type {(changed: {name?: string, listed?: boolean}) => Promise<unknown>} */
export const changeMember = (body) => ask("PUT", "me", { body });

/** @type {() => Promise<unknown>} */
export const eraseMember = () => ask("DELETE", "me");

/** @type {(game: string, start: number) => Promise<Leaders>} */
export const fetchLeaders = (game, start) => ask("GET", `leaders/${game}?start=${start}`);

/** @type {(member: string, game: string) => Promise<Player>} */
export const fetchPlayer = (member, game) => ask("GET", `players/${member}/${game}`);

/** @type {(member: string, game: string, before?: number) => Promise<{games: RatedGame[], more: boolean}>} */
export const fetchGames = (member, game, before) =>
  ask("GET", `players/${member}/${game}/games${before ? `?before=${before}` : ""}`);

/** @type {(member: string, game: string, start: number) => Promise<{opponents: Score[], more: boolean}>} */
export const fetchOpponents = (member, game, start) => ask("GET", `players/${member}/${game}/opponents?start=${start}`);

/** @type {(room: string) => Promise<{result: (Result & {member: string}) | null}>} */
export const fetchResult = (room) => ask("GET", `results/${room}`);

/** @type {() => Promise<{waiting: Waiter[]}>} */
export const fetchWaiting = () => ask("GET", "seeks");

/** @type {(wish: Wish, name: string) => Promise<unknown>} */
export const beginWaiting = (wish, name) => ask("PUT", "seek", { body: { ...wish, name } });

/** It is not sent again if it fails, since the next one is due soon. @type {() => Promise<Wait>} */
export const keepWaiting = () => ask("POST", "seek/calls", { once: true });

/** @type {() => Promise<{room: string | null}>} */
export const stopWaiting = () => ask("DELETE", "seek");
