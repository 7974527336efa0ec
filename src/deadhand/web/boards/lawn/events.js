/** Acting out Lawn's events. */

import { cardBack, cardFace, picture } from "../../art/art.js";
import { element, h } from "../../dom.js";
import { middleOf } from "../motion.js";
import { SCENES } from "./holding.js";

/** @typedef {import("../motion.js").Motion} Motion */
/** @typedef {import("./types.js").Scene} Scene */
/** @typedef {import("./types.js").EventArgs} Args */
/** @typedef {(args: Args, motion: Motion, scene: Scene) => Promise<void>} Act */

/** The player knows their own move, so it is quick; another's is slow enough to follow. */
const [OWN, THEIRS] = [200, 520];

/** @type {Record<string, Act>} */
const ACTS = {
  "lawn.played": play,
  "lawn.dug": (args, motion, scene) => useTool("SHOVEL", args, motion, scene),
  "lawn.stole": (args, motion, scene) => useTool("GLOVE", args, motion, scene),
  "lawn.moved": (args, motion, scene) => useTool("BARROW", args, motion, scene),
  "lawn.dumped": (args, motion, scene) => useTool("BARROW", args, motion, scene),
  "lawn.plantern": lightPlantern,
  "lawn.drew": draw,
  "lawn.drew-card": draw,
  "lawn.returned": putBack,
  "lawn.returned-card": putBack,
  "lawn.claimed": eat,
  "lawn.settled": eat,
  "lawn.passed": (_, motion) => motion.wait(500),
  "lawn.showdown": (_, motion) => motion.wait(1400),
};

/**
 * @param {import("../types.js").GameEvent} event
 * @param {Motion} motion
 * @param {Scene} scene
 */
export async function animate({ code, args }, motion, scene) {
  await ACTS[code]?.(/** @type {Args} */ (args), motion, scene);
}

/**
 * @param {number} seat
 * @param {Scene} scene
 */
function speed(seat, scene) {
  return seat === scene.view.seat ? OWN : THEIRS;
}

/**
 * Where a card leaves a hand from.
 * @param {string | undefined} card
 * @param {number} seat
 * @param {Motion} motion
 */
function fromHand(card, seat, motion) {
  const held = motion.find(`[data-spot="hand:${card}"] .card`);
  return held ? motion.lift(held) : middleOf(motion.find(`.player[data-seat="${seat}"] .face`));
}

/**
 * @param {Args} args
 * @param {Motion} motion
 */
function landing({ card, lane, seat }, motion) {
  const side = `[data-lane="${lane}"] .side[data-seat="${seat}"]`;
  return (!SCENES.includes(card) && motion.take(`${side} .slot`)) || middleOf(motion.find(side));
}

/** @param {Motion} motion */
function discardPile(motion) {
  return middleOf(motion.spot("discards"));
}

/** @type {Act} */
async function play(args, motion, scene) {
  const from = fromHand(args.card, args.seat, motion);
  await motion.fly(cardFace("lawn", args.card), from, landing(args, motion), { ms: speed(args.seat, scene) });
  motion.sound("card");
}

/**
 * The tool goes to its target, the target goes where it must, and the tool is discarded.
 * @param {string} tool
 * @param {Args} args
 * @param {Motion} motion
 * @param {Scene} scene
 */
async function useTool(tool, args, motion, scene) {
  const ms = speed(args.seat, scene) * 1.3;
  const target = motion.find(`[data-spot="card:${args.card}"] .card`);
  const [face, above] = [element(cardFace("lawn", tool)), middleOf(target, 52)];
  await motion.fly(face, fromHand(tool, args.seat, motion), above, { ms });
  await motion.play(face, { transform: ["none", "rotate(-16deg)", "rotate(14deg)", "none"] }, ms);
  const to = args.lane ? landing(args, motion) : discardPile(motion);
  await Promise.all([
    motion.fly(cardFace("lawn", args.card), motion.lift(target), to, { ms }),
    motion.fly(face, above, discardPile(motion), { ms }),
  ]);
  motion.sound("card");
}

/** @type {Act} */
async function lightPlantern({ seat }, motion, scene) {
  const ms = speed(seat, scene);
  const [face, aloft] = [element(cardFace("lawn", "PLANTERN")), middleOf(motion.find(".field-of-play"), 110)];
  await motion.fly(face, fromHand("PLANTERN", seat, motion), aloft, { ms });
  await motion.play(face, { filter: ["none", "brightness(1.3) drop-shadow(0 0 30px #ffe680)", "none"] }, ms * 1.5);
  await motion.fly(face, aloft, discardPile(motion), { ms });
}

/** @type {Act} */
async function draw({ seat, deck, card }, motion, scene) {
  const from = motion.find(`[data-spot="deck:${deck}"] .card`);
  motion.sound("flip");
  if (!card) {
    const to = middleOf(motion.find(`.player[data-seat="${seat}"] .tallies`), 20);
    return motion.fly(cardBack("lawn", deck), from, to, { ms: 340, fade: true });
  }
  const face = element(cardFace("lawn", card));
  face.dataset.glide = card;
  const to = middleOf(motion.find(".hand"), motion.find(".held")?.clientWidth);
  return motion.fly(face, from, to, { ms: speed(seat, scene) });
}

/** @type {Act} */
function putBack({ seat, deck, card }, motion, scene) {
  const to = motion.find(`[data-spot="deck:${deck}"] .card`);
  const face = card ? cardFace("lawn", card) : cardBack("lawn", deck);
  return motion.fly(face, fromHand(card, seat, motion), to, { ms: speed(seat, scene) });
}

/** The brain trembles, is bitten, and goes to its eater. @type {Act} */
async function eat({ seat, lane }, motion, scene) {
  const brain = motion.find(`[data-spot="brain:${lane}"] .picture`);
  const shiver = ["none", "scale(1.5) rotate(-12deg)", "scale(1.6) rotate(12deg)", "scale(1.7) rotate(-8deg)"];
  await motion.play(brain, { transform: shiver }, speed(seat, scene) + 120);
  motion.sound("claim");
  const plate = middleOf(motion.find(`.player[data-seat="${seat}"] .tally:last-child`), 24);
  await motion.fly(h("span.prop", {}, picture("brain-eaten")), motion.lift(brain), plate, { ms: 480, fade: true });
  if (seat !== scene.view.seat) await motion.wait(700);
}
