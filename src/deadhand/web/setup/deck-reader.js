/** An owner's list or file of cards, read by the same reader as in the terminal, and said back. */

import { h } from "../dom.js";
import { language, say, t, wordsOf } from "../i18n.js";
import { base64Of, readDeck } from "../net/decks.js";
import { button, field, select } from "../ui/controls.js";
import { sameValue } from "./describe.js";

/** @typedef {Record<string, number>} Deck */
/** @typedef {import("../net/decks.js").Read} Read */

/** Bytes. In base64 it must fit a request. */
const MAX_FILE = 48_000;
const ENCODINGS = ["utf-8", "gb18030", "big5", "cp1251", "cp866", "koi8-r", "cp1252", "utf-16-le"];

/** The latest attempt, and the deck that it left. It is shown until the deck is changed in another way. */
const last = {
  text: "",
  file: /** @type {File | null} */ (null),
  encoding: "",
  read: /** @type {Read | null} */ (null),
  error: /** @type {unknown} */ (null),
  deck: /** @type {Deck | undefined} */ (undefined),
  attempt: 0,
};

/**
 * @param {string} game
 * @param {Deck} deck
 * @param {(deck: Deck) => void} setDeck
 */
export function deckReader(game, deck, setDeck) {
  /** Without a file, reads the typed list. @param {File | null} file */
  async function read(file, encoding = "") {
    const attempt = ++last.attempt;
    const outcome = await ask(game, file, encoding).then(
      (answer) => ({ read: answer, error: null, deck: answer.deck }),
      (/** @type {unknown} */ error) => ({ read: null, error, deck }),
    );
    if (attempt !== last.attempt) return;
    Object.assign(last, outcome, { file, encoding });
    setDeck(outcome.deck);
  }

  const onchange = (/** @type {{target: HTMLInputElement}} */ { target }) => {
    const file = target.files?.[0];
    target.value = ""; // So that the same file can be chosen again, once it is mended.
    return file && read(file);
  };
  const oninput = (/** @type {{target: HTMLTextAreaElement}} */ { target }) => (last.text = target.value);
  const list = { id: "deck-list", rows: 3, value: last.text, placeholder: t("deck.web.example"), oninput };
  const pick = () => document.getElementById("deck-file")?.click();
  return h(
    "div.stack",
    {},
    field(t("deck.web.paste"), h("textarea.input", { ...list, spellcheck: false, autocapitalize: "off" })),
    h(
      "div.row",
      {},
      button(t("deck.web.read"), () => read(null), { kind: "small", name: "read-deck" }),
      button(t("deck.web.open"), pick, { icon: "upload", kind: "small" }),
      h("input", { id: "deck-file", type: "file", hidden: true, onchange }),
    ),
    h("div.stack", { id: "deck-read", role: "status" }, sameValue(last.deck, deck) && report(read)),
  );
}

/** @param {(file: File | null, encoding: string) => unknown} readAgain */
function report(readAgain) {
  const { read, error, file, encoding } = last;
  /** @type {[string, string][]} */
  const choices = ["", ...ENCODINGS].map((name) => [name, name || t("deck.web.automatic")]);
  const chooser = select(choices, encoding, (name) => readAgain(file, name));
  return [
    h("p", {}, read ? `✓ ${say(read.summary)}` : h("strong", {}, `✗ ${wordsOf(error)}`)),
    read?.notice && h("small.soft", {}, say(read.notice)),
    file && (!read || read.notice || encoding) && field(t("deck.web.encoding"), chooser),
  ];
}

/**
 * @param {string} game
 * @param {File | null} file
 * @param {string} encoding
 * @returns {Promise<Read>}
 */
async function ask(game, file, encoding) {
  if ((file ?? new Blob([last.text])).size > MAX_FILE) throw new Error(t("deck.too-large", { limit: MAX_FILE }));
  if (!file) return readDeck(game, { text: last.text });
  return readDeck(game, { file: await base64Of(file), language: language(), encoding: encoding || null });
}
