/** The addresses of the analysis board and the editor, each of which holds its position as text. */

/**
 * @param {string} position
 * @param {Partial<import("../../net/analysis.js").Line>} [line]
 */
export function analysisPath(position, { moves = [], seed, bot } = {}) {
  return `/analysis?${queryOf({ position, seed, bot, moves: moves.join(",") })}`;
}

/**
 * @param {string} game
 * @param {string} position
 * @param {string} [typed] a text that could not be read, to be mended
 */
export function editorPath(game, position, typed) {
  return `/analysis/${game}?${queryOf({ edit: 1, position, typed })}`;
}

/** The line that `analysisPath` put into an address. @param {URLSearchParams} query */
export function lineIn(query) {
  const [position, moves] = [query.get("position") ?? "", query.get("moves")?.split(",") ?? []];
  return { position, moves: moves.filter(Boolean), seed: Number(query.get("seed")), bot: query.get("bot") };
}

/** @param {Record<string, string | number | null | undefined>} fields */
function queryOf(fields) {
  return new URLSearchParams(Object.entries(fields).flatMap(([name, value]) => (value ? [[name, `${value}`]] : [])));
}
