/** The way to the analysis board from a page that has a view, and not its text. */

import { loadPart } from "../../boards/index.js";
import { gameInfo, serverInfo } from "../../net/info.js";
import { navigate } from "../../router.js";
import { analysisPath } from "./address.js";
import { writePosition } from "./text.js";

/** Go to the analysis board with a view that is on show. @param {import("../../net/types.js").View} view */
export async function analyseView(view) {
  /** @type {Promise<{editor: import("./part.js").Editor}>} */
  const part = loadPart(view.game, "editor");
  const [{ editor }, info] = await Promise.all([part, serverInfo()]);
  navigate(analysisPath(writePosition(view, editor.lines(view), gameInfo(info, view.game).defaults[view.players])));
}
