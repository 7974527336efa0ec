/** Putting messages into words, from the catalogue that the terminal uses too. Its syntax is in text/__init__.py. */

/** @typedef {{code: string, args?: Record<string, any>}} Message */
/** @typedef {{names: (string | null)[], you: number | null}} Audience The players' names, and the reader's seat. */

/** Each language under its own name. @type {Record<string, string>} */
export const LANGUAGES = { en: "English", zh: "中文", ru: "Русский" };

/** @type {Record<string, string[]>} */
const PLURAL_FORMS = { en: ["one", "other"], zh: ["other"], ru: ["one", "few", "many"] };
const PLACEHOLDER = /\{(\w+)(?:([:|?])([^{}]*))?\}/g;

let current = "en";
let plurals = new Intl.PluralRules(current);
/** @type {Map<string, string>} */
let templates = new Map();
/** @type {Audience} */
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

/** Say who is reading, for every message that follows. Each page starts with nobody. @param {Audience} audience */
export function setAudience(audience) {
  usual = audience;
}

/** Whether the catalogue has this code. @param {string} code */
export function knows(code) {
  return templates.has(code);
}

/**
 * The words for a code and its arguments.
 * @param {string} code
 * @param {Record<string, any>} [args]
 * @param {Audience} [audience]
 * @returns {string}
 */
export function t(code, args = {}, audience = usual) {
  const template = templates.get(code);
  if (template === undefined) {
    console.error(`The catalogue has no message ${code}`);
    return code;
  }
  return template.replace(PLACEHOLDER, (_, name, sign, detail) => fill(args[name], sign, detail, audience));
}

/**
 * The words for a message from the server.
 * @param {Message} message
 * @param {Audience} [audience]
 */
export function say(message, audience = usual) {
  return t(message.code, message.args, audience);
}

/**
 * A seat's name, or "Player 2" if it has none.
 * @param {number} seat
 * @param {Audience} [audience]
 */
export function seatName(seat, audience = usual) {
  return audience.names[seat] || t("game.player", { number: seat + 1 });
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
 * @param {any} value
 * @param {string | undefined} sign
 * @param {string} detail
 * @param {Audience} audience
 * @returns {string}
 */
function fill(value, sign, detail, audience) {
  if (sign === "|") return detail.split("|")[PLURAL_FORMS[current]?.indexOf(plurals.select(value)) ?? 0] ?? "";
  if (sign === "?") return detail.split("|")[Number(value !== audience.you)] ?? "";
  if (Array.isArray(value)) {
    const joint = t(detail === "sentences" ? "game.space" : "game.comma");
    return value.map((item) => fill(item, sign, detail, audience)).join(joint);
  }
  if (value?.code) return say(value, audience);
  if (detail === "player" || detail === "Player") {
    return value === audience.you ? t(detail === "player" ? "game.you" : "game.You") : seatName(value, audience);
  }
  if (sign !== ":") return String(value);
  const numbered = /^([A-Z])(\d+)$/.exec(value);
  return numbered ? t(`${detail}.${numbered[1]}`, { n: Number(numbered[2]) }) : t(`${detail}.${value}`);
}
