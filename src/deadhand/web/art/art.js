/** The artwork as drawings: pictures, icons, portraits and cards. Their styles are in art.css. */

import { h } from "../dom.js";

const PORTRAITS = new Set(["human", "random", "easy", "medium", "hard", "master", "matched"]);

/**
 * How one card is drawn.
 * @typedef {object} CardLook
 * @property {string} picture
 * @property {"numbered" | "special" | "wild" | "action" | "back"} [frame]
 * @property {string} [corner] a number or a sign
 * @property {string} [colour] of its ground, unless the frame's will do
 * @property {"pale" | "dark"} [tone] of that colour, unless it is a middle one
 */

/**
 * How a game's cards are drawn.
 * @typedef {object} CardDesign
 * @property {URL} sheet the SVG file of their pictures
 * @property {Record<string, CardLook>} suits by letter, for the numbered cards
 * @property {(code: string) => CardLook} other any card without a suit
 * @property {Record<string, CardLook>} backs by deck, the main one first
 * @property {string} [cover] the card that may lie on top of another
 */

/** @type {Map<string, CardDesign>} */
const designs = new Map();

/** @type {Promise<unknown> | undefined} */
let commonSheets;

/**
 * Copy a sheet into the page, with `prefix` before every id. A <use> that points into another file makes the
 * browser ask for that file again at each redraw, and shows nothing while the network is down.
 * @param {URL} sheet
 * @param {"icon" | "picture"} prefix
 */
async function loadSheet(sheet, prefix) {
  const text = await (await fetch(sheet)).text();
  const named = text.replace(/ (id="|href="#)/g, ` $1${prefix}-`);
  document.head.append(new DOMParser().parseFromString(named, "image/svg+xml").documentElement);
}

/**
 * Make a game's cards and pictures ready to draw. The list of boards does this for every game.
 * @param {string} game
 * @param {CardDesign} design
 */
export function addCards(game, design) {
  designs.set(game, design);
  loadSheet(design.sheet, "picture");
}

/**
 * @param {"icon" | "picture"} kind
 * @param {string} name
 */
function symbol(kind, name) {
  commonSheets ??= Promise.all([
    loadSheet(new URL("icons.svg", import.meta.url), "icon"),
    loadSheet(new URL("things.svg", import.meta.url), "picture"),
  ]);
  return h(`svg.${kind}`, { "aria-hidden": "true" }, h("use", { href: `#${kind}-${name}` }));
}

/** A line icon of icons.svg, in the colour of the text. @param {string} name */
export function icon(name) {
  return symbol("icon", name);
}

/** A drawing by its id in things.svg or in a game's sheet. @param {string} name */
export function picture(name) {
  return symbol("picture", name);
}

/** The portrait of "human" or of a bot; a bot from a plug-in looks like `medium`. @param {string} kind */
export function avatar(kind) {
  const [bot = ""] = kind.split("@");
  return picture(`avatar-${PORTRAITS.has(bot) ? bot : "medium"}`);
}

/**
 * The suit's letter and the number of a numbered card; null for any other.
 * @param {string} code
 */
export function splitCard(code) {
  const match = /^([A-Z])(\d+)$/.exec(code);
  return match ? { suit: String(match[1]), number: Number(match[2]) } : null;
}

/**
 * @param {CardLook} look
 * @param {import("../dom.js").Attributes} identity
 * @param {string} [label]
 */
function assemble({ picture: drawing, frame = "numbered", corner, colour, tone }, identity, label) {
  const spoken = label ? { role: "img", "aria-label": label } : { "aria-hidden": "true" };
  const attributes = { ...identity, ...spoken, "data-frame": frame, "data-tone": tone, "--suit": colour };
  const face = h("span.card-face", {}, picture(drawing), corner && h("span.card-number", {}, corner));
  return h(corner ? "span.card" : "span.card.plain", attributes, face);
}

/** @param {string} game */
export function designOf(game) {
  const design = designs.get(game);
  if (!design) throw new Error(`There are no cards for ${game}`);
  return design;
}

/**
 * A face-up card.
 * @param {string} game
 * @param {string} code
 * @param {string} [label] its spoken name; without one, screen readers skip the card
 */
export function cardFace(game, code, label) {
  const { suits, other } = designOf(game);
  const numbered = splitCard(code);
  const suit = numbered && suits[numbered.suit];
  return assemble(suit ? { ...suit, corner: String(numbered.number) } : other(code), { "data-code": code }, label);
}

/**
 * A face-down card.
 * @param {string} game
 * @param {string} [deck] by default the main one
 */
export function cardBack(game, deck = "") {
  const { backs } = designOf(game);
  const back = backs[deck] ?? Object.values(backs)[0];
  return assemble({ frame: "back", picture: "hand", ...back }, { "data-back": deck });
}
