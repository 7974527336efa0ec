/**
 * The second half of a double tap presses nothing, on any page: it would answer twice, or hit whatever the first half
 * brought under the finger. Only fields, and a control marked `data-repeats` that took the first half too, get both.
 */

const WITHIN_MS = 400;
const WITHIN_PX = 24;

/** @param {Window} window */
export function ignoreDoubleTaps(window) {
  /** The last click that counted. @type {{time: number, x: number, y: number, repeats: Element | null} | null} */
  let first = null;
  let byFinger = false;

  /** @param {MouseEvent} event */
  function filter(event) {
    const { target, timeStamp: time, clientX: x, clientY: y, detail } = event;
    if (!detail || !(target instanceof Element)) return; // A key has no detail.
    const repeats = target.closest("[data-repeats], input, textarea, select, label");
    // A mouse counts its own clicks. Not every phone counts taps.
    const isSecond =
      first &&
      (byFinger || detail > 1) &&
      time - first.time < WITHIN_MS &&
      Math.hypot(x - first.x, y - first.y) < WITHIN_PX;
    const isForwarded = first?.repeats instanceof HTMLLabelElement && first.repeats.control === target;
    if (isSecond && !isForwarded && !(repeats && repeats === first?.repeats)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else first = { time, x, y, repeats };
  }

  window.addEventListener("pointerdown", ({ pointerType }) => (byFinger = pointerType !== "mouse"), true);
  window.addEventListener("click", filter, true);
}
