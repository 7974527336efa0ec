/** Acting out the events of Troublez. */

import { cardBack, cardFace, picture, splitCard } from "../../art/art.js";
import { element, h, upTo } from "../../dom.js";
import { t } from "../../i18n.js";
import { middleOf } from "../motion.js";

/** @typedef {import("../motion.js").Motion} Motion */
/** @typedef {import("./types.js").Scene} Scene */
/** @typedef {import("./types.js").EventArgs} Args */
/** @typedef {(args: Args, motion: Motion, scene: Scene) => Promise<void>} Act */

/** @type {Record<string, Act>} */
const ACTS = {
  "troublez.flipped": flip,
  "troublez.placed": (args, motion, scene) => place(args.card, endOfRow(args, motion), args, motion, scene),
  "troublez.covered": (args, motion, scene) =>
    place("BARRICADE", motion.spot(`card:${args.row}:${args.card}`), args, motion, scene),
  "troublez.bust": bust,
  "troublez.took": take,
  "troublez.axed": ({ seat, number }, motion) => strike("AXE", [seat], number, discards(motion), motion),
  "troublez.netted": ({ seat, number, victim }, motion) =>
    strike("NET", [victim], number, pile(seat, number, motion), motion),
  "troublez.shot": ({ victims, number }, motion) => strike("SHOTGUN", victims, number, discards(motion), motion),
  "troublez.horde": ({ seat, number }, motion) => horde(seat, [number, number, number, number], motion),
  "troublez.horde-run": ({ seat }, motion) => horde(seat, upTo(5), motion),
  "troublez.swept": sweep,
  "troublez.reshuffled": reshuffle,
};

/** Events that move no card but should be read. */
const NEWS = /^troublez\.(missed|lapsed|ran-out|last-card)/;

/**
 * @param {import("../types.js").GameEvent} event
 * @param {Motion} motion
 * @param {Scene} scene
 */
export async function animate({ code, args }, motion, scene) {
  await (NEWS.test(code) ? motion.wait(1100) : ACTS[code]?.(/** @type {Args} */ (args), motion, scene));
}

/**
 * A flip must not be given away before the card turns, and the reasons for a bust stand under the rows.
 * @param {import("../types.js").GameEvent} event
 * @param {boolean} acting
 */
export function caption({ code, args }, acting) {
  if (code === "troublez.flipped" && acting) return { code: "board.troublez.flipping", args };
  return code === "troublez.bust" ? { code: "board.troublez.went-bust", args } : { code, args };
}

/** @param {Motion} motion */
function discards(motion) {
  return motion.spot("discards");
}

/**
 * @param {number} seat
 * @param {number} number
 * @param {Motion} motion
 */
function pile(seat, number, motion) {
  return motion.find(`[data-spot="pile:${seat}:${number}"] .top`);
}

/**
 * Send a copy of a card that lies on the table somewhere else.
 * @param {Element | null | undefined} card
 * @param {import("../motion.js").Place} to
 * @param {Motion} motion
 * @param {{ms?: number, fade?: boolean}} [how]
 */
async function send(card, to, motion, how) {
  if (card instanceof HTMLElement) await motion.fly(cardFace("troublez", card.dataset.code ?? ""), card, to, how);
}

/** The card rises face down and trembles, the longer the likelier a bust, before it turns over. @type {Act} */
async function flip({ card }, motion, { insights }) {
  const risk = insights.bust ? insights.bust.bad / insights.bust.of : 0;
  const [back, stand] = [element(cardBack("troublez")), motion.find(".flipped")];
  await motion.fly(back, motion.find('[data-spot="deck"] .card'), stand, { ms: 180 });
  if (risk) {
    const shakes = upTo(4 + Math.round(8 * risk)).map((n) => `scale(${1 + n / 30}) rotate(${n % 2 ? -5 : 5}deg)`);
    await motion.play(back, { transform: ["none", ...shakes] }, 300 + 900 * risk);
  }
  await motion.play(back, { transform: ["scale(1.25)", "scale(0, 1.3)"] }, 110);
  motion.sound("flip");
  const face = motion.put(cardFace("troublez", card), stand);
  await motion.play(face, { transform: ["scale(0, 1.3)", "scale(1.3)", "none"] }, 260);
}

/**
 * The free place at one end of a row. If the card's flip was not drawn there is none, and the outermost card serves.
 * @param {Args} args
 * @param {Motion} motion
 */
function endOfRow({ row, end }, motion) {
  return motion.find(`[data-row="${row}"] .queue > :${end === "left" ? "first" : "last"}-child`);
}

/**
 * @param {string} card
 * @param {import("../motion.js").Place} to
 * @param {Args} args
 * @param {Motion} motion
 * @param {Scene} scene
 */
async function place(card, to, { seat }, motion, scene) {
  const from = motion.lift(motion.find(".flipped .card") ?? motion.find(".flipped"));
  const ms = seat === scene.view.seat ? 200 : 380;
  await motion.fly(cardFace("troublez", card), from, to, { ms });
  motion.sound("card");
}

/**
 * A big picture with a word, over the rows.
 * @param {string} drawing
 * @param {string} word
 * @param {Motion} motion
 */
async function splash(drawing, word, motion) {
  const banner = motion.put(h("div.splash", {}, picture(drawing), h("b", {}, word)), motion.find(".rows"));
  await motion.play(banner, { transform: ["scale(.2) rotate(-20deg)", "scale(1.15) rotate(4deg)", "none"] }, 320);
  await motion.wait(650);
  banner.remove();
}

/** @type {Act} */
async function bust(_, motion) {
  motion.sound("bust");
  motion.play(motion.find(".rows"), { translate: ["0", "-8px", "7px", "-5px", "3px", "0"] }, 380);
  await splash("bust", t("board.troublez.bust"), motion);
}

/** @type {Act} */
async function take({ seat, row }, motion, scene) {
  // After a bust, leave time to read why the card fitted no row.
  if (motion.find("[data-bust]") && seat !== scene.view.seat) await motion.wait(1300);
  const cards = [...motion.table.querySelectorAll(`[data-row="${row}"] .queued`)];
  motion.sound("card");
  await Promise.all(
    cards.map(async (holder, index) => {
      const code = holder.querySelector(".card")?.getAttribute("data-code") ?? "";
      const number = splitCard(code)?.number;
      const aside = code === "BARRICADE" ? discards(motion) : motion.find(".flipped");
      await motion.wait(70 * index);
      await motion.fly(cardFace("troublez", code), motion.lift(holder), number ? pile(seat, number, motion) : aside);
    }),
  );
}

/**
 * An action card goes to the piles that it hits, and their top cards go to `to`.
 * @param {string} action
 * @param {number[]} victims
 * @param {number} number
 * @param {import("../motion.js").Place} to
 * @param {Motion} motion
 */
async function strike(action, victims, number, to, motion) {
  const from = motion.lift(motion.spot(`effect:${action}`));
  await Promise.all(
    victims.map(async (victim) => {
      const [tool, top] = [element(h("span.prop", {}, picture(action))), pile(victim, number, motion)];
      await motion.fly(tool, from, middleOf(top, 52));
      await motion.play(tool, { transform: ["none", "rotate(25deg)", "rotate(-40deg)"], opacity: [1, 1, 0] }, 300);
      motion.sound("card");
      await send(top?.querySelector(".card"), to, motion);
    }),
  );
}

/**
 * @param {number} seat
 * @param {number[]} numbers
 * @param {Motion} motion
 */
async function horde(seat, numbers, motion) {
  const middle = middleOf(motion.find(".rows"), 60);
  await Promise.all(
    numbers.map(async (number, index) => {
      await motion.wait(60 * index);
      await send(pile(seat, number, motion)?.querySelector(".card"), middle, motion, { fade: true });
    }),
  );
  motion.sound("horde");
  await splash("horde", "+10", motion);
}

/** @type {Act} */
async function sweep(_, motion) {
  const left = [...motion.table.querySelectorAll(".queued")].filter((card) => getComputedStyle(card).opacity !== "0");
  await Promise.all(
    left.map((holder) => {
      motion.lift(holder);
      return send(holder.querySelector(".card"), discards(motion), motion, { fade: true });
    }),
  );
}

/** @type {Act} */
async function reshuffle(_, motion) {
  await Promise.all(
    upTo(5).map(async (index) => {
      await motion.wait(90 * index);
      await motion.fly(cardBack("troublez"), discards(motion), motion.spot("deck"));
    }),
  );
}
