/** The list of boards: the only way from shared code to a game's folder. interface.js says what each one provides. */

import { addCards, picture } from "../art/art.js";
import { loadStyles } from "../dom.js";
import { t } from "../i18n.js";
import { lawn } from "./lawn/index.js";
import { troublez } from "./troublez/index.js";

/** @type {Map<string, import("./interface.js").GameBoard>} */
export const BOARDS = new Map(Object.entries({ lawn, troublez }));

/** @type {Map<string, import("./interface.js").Layout>} */
const loaded = new Map();

for (const [game, { cards }] of BOARDS) addCards(game, cards);

/** The game of an address that names none. */
export const [FIRST_GAME = ""] = BOARDS.keys();

/** Throws if there is no such game, as when an address is mistyped. @param {string} game */
export function boardOf(game) {
  const board = BOARDS.get(game);
  if (!board) throw new Error(t("web.error.no-page"));
  return board;
}

/** @param {string} game */
export function emblem(game) {
  return picture(BOARDS.get(game)?.emblem ?? "hand");
}

/**
 * A board that fills `root`, which must have a definite width and height.
 * @param {string} game
 * @param {HTMLElement} root
 * @param {import("./types.js").Host} host
 */
export async function createBoard(game, root, host) {
  const styles = ["board.css", `${game}/layout.css`].map((path) => loadStyles(new URL(path, import.meta.url)));
  const [{ Board }, { layout }] = await Promise.all([import("./board.js"), boardOf(game).layout(), ...styles]);
  loaded.set(game, layout);
  return new Board(game, root, host, layout);
}

/** The layout of a game for which a board has been created. @param {string} game */
export function layoutOf(game) {
  const layout = loaded.get(game);
  if (!layout) throw new Error(`No board of ${game} has been created`);
  return layout;
}

/**
 * The module with a game's share of a page, once its styles apply. The page states its type.
 * @template T
 * @param {string} game
 * @param {string} name
 * @returns {Promise<T>}
 */
export async function loadPart(game, name) {
  const load = boardOf(game).parts[name];
  if (!load) throw new Error(t("web.error.no-page"));
  const [part] = await Promise.all([load(), loadStyles(new URL(`${game}/${name}/part.css`, import.meta.url))]);
  return /** @type {T} */ (part);
}
