/** Moving about a board by keyboard. Every spot is a button, so Tab, Enter and Space need no help. */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** Where the focus goes when the player has to choose: declining comes last. */
const FIRST_CHOICES = ["[data-lit][data-marked]", '[data-lit]:not([data-spot="done"])', "[data-lit]"];

/** A step to the side counts this many times as far as a step ahead. */
const SIDEWAYS = 3;

/**
 * @param {HTMLElement} board
 * @param {{digit: (digit: number) => void, cancel: () => void}} handlers
 */
export function enableKeys(board, { digit, cancel }) {
  board.addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const arrow = ARROWS[event.key];
    if (arrow) neighbour(board, arrow)?.focus();
    else if (/^[1-9]$/.test(event.key) && !event.repeat) digit(Number(event.key));
    else if (event.key === "Escape") cancel();
    else return;
    event.preventDefault();
    event.stopPropagation();
  });
}

/** Put the focus on a lit spot, unless it is on one already or has left the board. @param {HTMLElement} board */
export function focusLit(board) {
  const focused = document.activeElement ?? document.body;
  if (focused !== document.body && (!board.contains(focused) || focused.matches("[data-lit]"))) return;
  const lit = FIRST_CHOICES.map((selector) => board.querySelector(selector)).find(Boolean);
  if (lit instanceof HTMLElement) lit.focus();
  else if (focused === document.body) board.focus();
}

/**
 * The nearest button in a direction.
 * @param {HTMLElement} board
 * @param {[number, number]} direction
 */
function neighbour(board, [across, down]) {
  const buttons = [...board.querySelectorAll("button")].filter((button) => button.tabIndex >= 0);
  const focused = buttons.find((button) => button === document.activeElement);
  if (!focused) return buttons.find((button) => button.matches("[data-lit]")) ?? buttons[0];
  const from = centre(focused);
  const ahead = buttons.flatMap((button) => {
    const to = centre(button);
    const [x, y] = [to.x - from.x, to.y - from.y];
    const along = x * across + y * down;
    return along > 12 ? [{ button, distance: along + SIDEWAYS * Math.abs(x * down + y * across) }] : [];
  });
  return ahead.sort((one, other) => one.distance - other.distance)[0]?.button;
}

/** @param {Element} element */
function centre(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}
