/** The board of Lawn. */

import { animate } from "./events.js";
import { drawField } from "./field.js";
import { automatic, pathOf, react, shortcut } from "./gestures.js";
import { drawTray } from "./tray.js";

/** @type {import("../types.js").Layout} */
export const layout = {
  draw: (scene) => [drawField(scene), drawTray(scene)],
  pathOf,
  react,
  shortcut,
  automatic,
  animate,
};
