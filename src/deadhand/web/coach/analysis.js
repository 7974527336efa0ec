/** Any position: on the analysis board, or in the editor if `?edit` says so or the position is missing or refused. */

import { FIRST_GAME } from "../boards/index.js";
import { loadStyles } from "../dom.js";
import { checkPosition } from "../net/analysis.js";
import { lineIn } from "./analysis/address.js";

/**
 * @param {HTMLElement} root
 * @param {import("../router.js").Visit} visit
 */
export async function mount(root, { params, query, signal }) {
  const line = lineIn(query);
  const [{ draft, refusal }] = await Promise.all([
    line.position ? checkPosition(line.position) : { draft: null, refusal: null },
    loadStyles(new URL("analysis/analysis.css", import.meta.url)),
  ]);
  const game = draft?.game ?? params.game ?? FIRST_GAME;
  if (draft && !refusal && !query.has("edit")) {
    return (await import("./analysis/board.js")).showBoard(root, game, line, signal);
  }
  const typed = draft ? query.get("typed") : line.position;
  return (await import("./analysis/editor.js")).showEditor(root, game, { draft, refusal, typed }, signal);
}
