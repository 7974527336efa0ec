/** The boards of both games. types.js describes what they take and give. */

import { loadStyles } from "../dom.js";
import { Board } from "./board.js";

/** @type {Record<string, () => Promise<{layout: import("./types.js").Layout}>>} */
const LAYOUTS = {
  lawn: () => import("./lawn/layout.js"),
  troublez: () => import("./troublez/layout.js"),
};

/**
 * A board that fills `root`, which must have a definite width and height.
 * @param {string} game
 * @param {HTMLElement} root
 * @param {import("./types.js").Host} host
 */
export async function createBoard(game, root, host) {
  const load = LAYOUTS[game];
  if (!load) throw new Error(`There is no board for ${game}`);
  const styles = ["board.css", `${game}/layout.css`].map((path) => loadStyles(new URL(path, import.meta.url)));
  const [{ layout }] = await Promise.all([load(), ...styles]);
  return new Board(game, root, host, layout);
}
