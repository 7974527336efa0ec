/** The part of a board's host that is the same on every page. */

import { settings } from "../settings.js";
import { playSound } from "../sound.js";
import { toastError } from "./toast.js";

/** @param {string} game */
export function basicHost(game) {
  return {
    settings,
    sound: playSound,
    /**
     * @param {string} [topic]
     * @param {{players: number, options: import("../net/types.js").Options}} [played] the game to describe
     */
    openRules(topic, played) {
      import("./rulebook.js").then(({ openRules }) => openRules(game, topic, played)).catch(toastError);
    },
  };
}
