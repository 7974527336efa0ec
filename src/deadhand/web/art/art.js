/** The artwork as elements: pictures, icons, portraits and cards. Their styles are in art.css. */

const SVG = "http://www.w3.org/2000/svg";
const FOLDER = new URL(".", import.meta.url).pathname;

/** What each wild shows in its corner. @type {Record<string, string>} */
const WILD_VALUES = { DAVE: "?", ZOMBOSS: "?", SUN: "1-3", TWIN: "8" };

/** The picture on the back of each deck. @type {Record<string, string>} */
const BACKS = { troop: "sprout", special: "sparkle", main: "hand" };

const PORTRAITS = new Set(["human", "random", "easy", "medium", "hard", "master"]);

/**
 * Copy a sheet into the page, with its name before every id. A <use> that points into another file makes the
 * browser ask for that file again at each redraw, and shows nothing while the network is down.
 * @param {string} sheet
 */
async function adopt(sheet) {
  const text = await (await fetch(`${FOLDER}${sheet}.svg`)).text();
  const named = text.replace(/ (id="|href="#)/g, ` $1${sheet}-`);
  document.head.append(new DOMParser().parseFromString(named, "image/svg+xml").documentElement);
}

for (const sheet of ["icons", "things", "troops", "specials"]) adopt(sheet);

/**
 * @param {string} sheet
 * @param {string} id
 * @param {string} className
 */
function symbol(sheet, id, className) {
  const svg = document.createElementNS(SVG, "svg");
  const use = document.createElementNS(SVG, "use");
  use.setAttribute("href", `#${sheet}-${id}`);
  svg.setAttribute("class", className);
  svg.setAttribute("aria-hidden", "true");
  svg.append(use);
  return svg;
}

/** A line icon of icons.svg, in the colour of the text. @param {string} name */
export function icon(name) {
  return symbol("icons", name, "icon");
}

/** A drawing by its id: a prop ("brain"), a suit's creature ("lawn-G") or a special ("FOG"). @param {string} name */
export function picture(name) {
  if (/^(lawn|troublez)-/.test(name)) return symbol("troops", name, "picture");
  return symbol(name === name.toUpperCase() ? "specials" : "things", name, "picture");
}

/** The portrait of "human" or of a bot; a bot from a plug-in looks like `medium`. @param {string} kind */
export function avatar(kind) {
  return picture(`avatar-${PORTRAITS.has(kind) ? kind : "medium"}`);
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
 * @param {Record<string, string>} data
 * @param {string} drawing
 * @param {string | undefined} corner
 * @param {string | undefined} label
 */
function assemble(data, drawing, corner, label) {
  const card = document.createElement("span");
  const face = document.createElement("span");
  card.className = corner ? "card" : "card plain";
  face.className = "card-face";
  Object.assign(card.dataset, data);
  face.append(picture(drawing));
  if (corner) {
    const number = document.createElement("span");
    number.className = "card-number";
    number.textContent = corner;
    face.append(number);
  }
  if (label) {
    card.setAttribute("role", "img");
    card.setAttribute("aria-label", label);
  } else {
    card.setAttribute("aria-hidden", "true");
  }
  card.append(face);
  return card;
}

/**
 * A face-up card.
 * @param {string} game "lawn" or "troublez"
 * @param {string} code such as "G7" or "SHOVEL"
 * @param {string} [label] its spoken name; without one, screen readers skip the card
 */
export function cardElement(game, code, label) {
  const numbered = splitCard(code);
  if (numbered) {
    const suit = `${game}-${numbered.suit}`;
    return assemble({ code, kind: "numbered", suit }, suit, String(numbered.number), label);
  }
  const kind = game === "troublez" ? "action" : code in WILD_VALUES ? "wild" : "special";
  return assemble({ code, kind }, code, WILD_VALUES[code], label);
}

/**
 * A face-down card.
 * @param {string} deck "troop", "special" or "main"
 * @param {string} [label]
 */
export function cardBack(deck, label) {
  return assemble({ kind: "back", back: deck }, BACKS[deck] ?? "hand", undefined, label);
}
