/** This browser's player. Its key is in a cookie that scripts cannot read, and its seats are listed by the server. */

import { call, get, post } from "./http.js";
import { forgetRooms, oldTokens } from "./tokens.js";

/** @typedef {import("./types.js").Summary} Summary */
/** @typedef {{id: string, token: string}} Claim */

/** How many tokens the server takes in one request. */
const TOKENS_AT_ONCE = 200;

/** @type {Promise<void> | undefined} */
let introduction;

/** Have the cookie made or renewed, and the seats of any stored tokens given to it. It is done once a page load. */
export function introduce() {
  return (introduction ??= greet().catch((error) => {
    introduction = undefined;
    throw error;
  }));
}

async function greet() {
  // Apart from the tokens, so that two tabs on a first visit have settled on one cookie before it is given any seat.
  await post("/api/player");
  const claims = oldTokens();
  for (let from = 0; from < claims.length; from += TOKENS_AT_ONCE)
    await adopt(claims.slice(from, from + TOKENS_AT_ONCE));
}

/** Answers the ids of the rooms that these tokens have opened. @param {Claim[]} rooms */
async function adopt(rooms) {
  return (await /** @type {Promise<{adopted: string[]}>} */ (post("/api/player", { rooms }))).adopted;
}

/**
 * Take the seats whose tokens a link has brought. Answers whether any of them opens a seat.
 * @param {string} id
 * @param {string[]} tokens
 */
export async function acceptTokens(id, tokens) {
  const claims = tokens.filter((token) => /^[\w-]{1,100}$/.test(token)).map((token) => ({ id, token }));
  await introduce();
  return claims.length > 0 && (await adopt(claims)).includes(id);
}

/**
 * The player's rooms, newest first.
 * @param {number} [since] in Unix seconds: leaves out those that were over before then
 */
export async function playerRooms(since) {
  await introduce();
  const query = new URLSearchParams(since ? { since: String(Math.floor(since)) } : {});
  /** @type {Summary[]} */
  const all = [];
  for (;;) {
    /** @type {{rooms: Summary[], more: boolean}} */
    const { rooms, more } = await get(`/api/player/rooms?${query}`);
    all.push(...rooms);
    if (!more) break;
    query.set("before", String(rooms.at(-1)?.updated));
  }
  // Only now is it sure that the browser has kept the cookie.
  forgetRooms(all.map(({ id }) => id));
  return all;
}

/** The secret that gives another device this player's games. It is the same until it is revoked. */
export async function playerLink() {
  await introduce();
  return (await /** @type {Promise<{link: string}>} */ (post("/api/player/link"))).link;
}

/** End the link, and cut off every other device. */
export function revokeLink() {
  return call("DELETE", "/api/player/link");
}

/** Add the games of the link's player to this device's own. @param {string} link */
export async function followLink(link) {
  await introduce();
  await call("PUT", "/api/player/link", { body: { link } });
}
