/** Putting messages into words, from the catalogue that the terminal uses too. Its syntax is in text/__init__.py. */

/** @typedef {{code: string, args?: {seat?: number, [name: string]: unknown}}} Message */
/** @typedef {{names: (string | null)[], you: number | null}} Players Their names, and the reader's seat. */

/** Each language under its own name. @type {Record<string, string>} */
export const LANGUAGES = { en: "English", zh: "中文", ru: "Русский" };

/** @type {Record<string, string[]>} */
const PLURAL_FORMS = { en: ["one", "other"], zh: ["other"], ru: ["one", "few", "many"] };
const PLACEHOLDER = /\{(\w+)(?:([:|?])([^{}]*))?\}/g;

let current = "en";
let plurals = new Intl.PluralRules(current);
/** @type {Map<string, string>} */
let templates = new Map();
/** @type {Players} */
let usual = { names: [], you: null };

/** The language in use: "en", "zh" or "ru". */
export function language() {
  return current;
}

/** The first of the browser's languages that we speak, else English. */
export function browserLanguage() {
  const primary = navigator.languages.map((tag) => tag.toLowerCase().split("-")[0] ?? "");
  return primary.find((tag) => Object.hasOwn(LANGUAGES, tag)) ?? "en";
}

/**
 * Speak `name` from now on.
 * @param {string} name
 * @param {Record<string, string>} catalogue
 */
export function useLanguage(name, catalogue) {
  current = name;
  plurals = new Intl.PluralRules(name);
  templates = new Map(Object.entries(catalogue));
}

/** Say who plays and who reads, for the messages that follow. A page starts with nobody. @param {Players} players */
export function setPlayers(players) {
  usual = players;
}

/** Whether the catalogue has this code. @param {string} code */
export function knows(code) {
  return templates.has(code);
}

/**
 * The words for a code and its arguments.
 * @param {string} code
 * @param {object} [args]
 * @param {Players} [players]
 * @returns {string}
 */
export function t(code, args = {}, players = usual) {
  const template = templates.get(code);
  if (template === undefined) {
    console.error(`The catalogue has no message ${code}`);
    return code;
  }
  return template.replace(PLACEHOLDER, (_, name, sign, detail) => fill(Reflect.get(args, name), sign, detail, players));
}

/**
 * The words for a message from the server.
 * @param {Message} message
 * @param {Players} [players]
 */
export function say(message, players = usual) {
  return t(message.code, message.args, players);
}

/** What to tell the reader about anything that was thrown. @param {unknown} error */
export function wordsOf(error) {
  return error instanceof Error ? error.message : t("web.error.unreachable");
}

/**
 * A seat's name, or "Player 2" if it has none.
 * @param {number} seat
 * @param {Players} [players]
 */
export function seatName(seat, players = usual) {
  return players.names[seat] || t("game.player", { number: seat + 1 });
}

/**
 * A card in words, such as "green 7".
 * @param {string} game
 * @param {string} code
 */
export function cardName(game, code) {
  return fill(code, ":", `${game}.card`, usual);
}

/**
 * @param {unknown} value
 * @param {string | undefined} sign
 * @param {string} detail
 * @param {Players} players
 * @returns {string}
 */
function fill(value, sign, detail, players) {
  if (sign === "|") return detail.split("|")[PLURAL_FORMS[current]?.indexOf(plurals.select(Number(value))) ?? 0] ?? "";
  if (sign === "?") return detail.split("|")[Number(value !== players.you)] ?? "";
  if (Array.isArray(value)) {
    const joint = t(detail === "sentences" ? "game.space" : "game.comma");
    return value.map((item) => fill(item, sign, detail, players)).join(joint);
  }
  if (value instanceof Object && "code" in value) return say(/** @type {Message} */ (value), players);
  if (detail === "player" || detail === "Player") {
    if (value === players.you) return t(detail === "player" ? "game.you" : "game.You");
    return seatName(Number(value), players);
  }
  if (sign !== ":") return String(value);
  const numbered = /^([A-Z])(\d+)$/.exec(String(value));
  return numbered ? t(`${detail}.${numbered[1]}`, { n: Number(numbered[2]) }) : t(`${detail}.${value}`);
}
