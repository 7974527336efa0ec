/** The board of Lawn. */

import { ending, standing } from "./ending.js";
import { animate } from "./events.js";
import { drawField } from "./field.js";
import { automatic, pathOf, react, shortcut } from "./gestures.js";
import { drawTray } from "./tray.js";

/** @type {import("../interface.js").Layout<import("./types.js").View, import("./types.js").Insights>} */
export const layout = {
  draw: (scene) => [drawField(scene), drawTray(scene)],
  pathOf,
  react,
  shortcut,
  automatic,
  animate,
  ending,
  standing,
  puzzleSpot: (kind, [lane]) => (kind === "claim" ? `brain:${lane}` : null),
  puzzleReasons: (events) => events.filter(({ code }) => code === "lawn.claimed").slice(-1),
};
