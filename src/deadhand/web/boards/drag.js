/** Dragging a card is the same as tapping it and then tapping the place where it is dropped. */

/** A press that moves less than this many pixels is a tap. */
const SLOP = 8;

/**
 * @typedef {object} DragHandlers
 * @property {(spot: string) => boolean} lift  a drag begins; false forbids it
 * @property {(spot: string, from: DOMRect) => void} drop  it ends on this spot, with the card at `from`
 */

/**
 * Let the elements with `data-drag` be dragged onto those with `data-drop`. The value of `data-drag` is the spot
 * that picking up taps, or empty for a card that is in play already.
 * @param {HTMLElement} root
 * @param {HTMLElement} layer holds the card while it travels
 * @param {DragHandlers} handlers
 */
export function enableDragging(root, layer, handlers) {
  root.addEventListener("pointerdown", (press) => {
    const source = press.target instanceof Element ? press.target.closest("[data-drag]") : null;
    if (source instanceof HTMLElement && press.isPrimary && press.button === 0) follow(press, source, layer, handlers);
  });
}

/**
 * @param {PointerEvent} press
 * @param {HTMLElement} source
 * @param {HTMLElement} layer
 * @param {DragHandlers} handlers
 */
function follow(press, source, layer, handlers) {
  const gesture = new AbortController();
  /** @type {HTMLElement | null} */
  let ghost = null;
  /** @type {HTMLElement | null} */
  let under = null;

  /** @param {PointerEvent} event */
  function move(event) {
    if (!ghost) {
      if (Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) < SLOP) return;
      if (!handlers.lift(source.dataset.drag ?? "")) return gesture.abort();
      ghost = pickUp(source, layer);
    }
    const origin = layer.getBoundingClientRect();
    ghost.style.translate = `calc(${event.clientX - origin.left}px - 50%) calc(${event.clientY - origin.top}px - 60%)`;
    under?.removeAttribute("data-under");
    under = document.elementFromPoint(event.clientX, event.clientY)?.closest("[data-drop]") ?? null;
    under?.setAttribute("data-under", "");
  }

  /** @param {PointerEvent} event */
  function release(event) {
    gesture.abort();
    if (!ghost) return;
    const from = ghost.getBoundingClientRect();
    ghost.remove();
    source.removeAttribute("data-dragged");
    under?.removeAttribute("data-under");
    swallowClick();
    if (event.type === "pointerup" && under?.dataset.spot) handlers.drop(under.dataset.spot, from);
  }

  window.addEventListener("pointermove", move, gesture);
  window.addEventListener("pointerup", release, gesture);
  window.addEventListener("pointercancel", release, gesture);
}

/**
 * @param {HTMLElement} source
 * @param {HTMLElement} layer
 */
function pickUp(source, layer) {
  const card = source.querySelector(".card") ?? source;
  const ghost = /** @type {HTMLElement} */ (card.cloneNode(true));
  ghost.classList.add("ghost", "held");
  ghost.style.width = `${Math.min(card.clientWidth, 84)}px`;
  layer.append(ghost);
  source.setAttribute("data-dragged", "");
  return ghost;
}

/** A drag that ends where it began is followed by a click, which is no tap. */
function swallowClick() {
  const moment = new AbortController();
  window.addEventListener("click", (event) => event.stopPropagation(), { capture: true, signal: moment.signal });
  setTimeout(() => moment.abort());
}
