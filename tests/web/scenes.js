/** A board's moment, with no page: the legal moves of a view, and what a row of taps makes of them. */

import { Scene } from "../../src/deadhand/web/boards/scene.js";
import { afterTap } from "../../src/deadhand/web/boards/taps.js";

/**
 * Tap spots one after another, as a board would take them. Answers what the last tap did: `{move}`, `{path}` for
 * what is now picked up, or the game's own reaction.
 */
export function tapping(gestures, state, ...spots) {
  let [path, outcome] = [[], {}];
  for (const spot of spots) {
    const scene = sceneOf(gestures, state, path);
    const next = afterTap(scene.moment.moves, path, spot);
    outcome = next?.move ? { move: next.move } : next ? { path: next.path } : gestures.react(spot, scene);
    path = outcome.path ?? path;
  }
  return outcome;
}

export function sceneOf({ pathOf }, { view, insights = {} }, path = []) {
  const moves = new Map(view.legal_moves.map((move) => [move, pathOf(move, view)]));
  return new Scene({ view, insights, names: [] }, { moves, path, marked: [] });
}
