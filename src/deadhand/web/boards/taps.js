/** From taps to moves. A move is a path of spots, and each tap goes on along one, changes its mind, or ends it. */

/**
 * @param {string[]} path
 * @param {string[]} start
 */
export function startsWith(path, start) {
  return start.every((spot, index) => path[index] === spot);
}

/**
 * The two halves of a spot's name: "lane:3" gives "lane" and "3".
 * @param {string | undefined} spot
 * @returns {[string, string]}
 */
export function splitSpot(spot = "") {
  const [kind = "", ...rest] = spot.split(":");
  return [kind, rest.join(":")];
}

/**
 * What a tap does: it makes a `move`, or leaves `path` picked up. Null if it leads to no legal move.
 * A second tap on a spot puts that down, and all that came after it.
 * @param {Map<string, string[]>} moves each legal move with its path
 * @param {string[]} picked the spots tapped so far
 * @param {string} spot
 * @returns {{move?: string, path: string[]} | null}
 */
export function afterTap(moves, picked, spot) {
  if (picked.includes(spot)) return { path: picked.slice(0, picked.indexOf(spot)) };
  const leadsOn = (/** @type {string[]} */ start) => [...moves.values()].some((path) => startsWith(path, start));
  const path = [[...picked, spot], [...picked.slice(0, -1), spot], [spot]].find(leadsOn);
  return path ? { move: [...moves].find(([, whole]) => startsWith(path, whole))?.[0], path } : null;
}
