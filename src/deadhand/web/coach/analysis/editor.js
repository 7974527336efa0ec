/** Setting up a position: choose a place, and tap its cards. The server says whether the whole is possible. */

import { replaceAddress } from "../../address.js";
import { BOARDS, loadPart } from "../../boards/index.js";
import { h, loadStyles, render } from "../../dom.js";
import { cardName, knows, say, t, wordsOf } from "../../i18n.js";
import { checkPosition } from "../../net/analysis.js";
import { gameInfo, serverInfo } from "../../net/info.js";
import { navigate } from "../../router.js";
import { button, iconButton, select } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { stage } from "../../ui/page.js";
import { announce } from "../../ui/toast.js";
import { cardButton } from "../cards.js";
import { cardPicker } from "../picker.js";
import { analysisPath, editorPath } from "./address.js";
import { drawDetails } from "./details.js";
import { drawPile } from "./part.js";
import { TextSheet } from "./sheet.js";
import { writePosition } from "./text.js";

/** @typedef {import("./part.js").Draft} Draft */
/** @typedef {import("./part.js").Place} Place */
/** @typedef {import("../../i18n.js").Message} Message */

/**
 * @param {HTMLElement} root
 * @param {string} game
 * @param {{draft: Draft | null, refusal: Message | null, typed: string | null}} opened `typed` could not be read
 * @param {AbortSignal} signal
 */
export async function showEditor(root, game, opened, signal) {
  /** @type {Promise<{editor: import("./part.js").Editor}>} */
  const part = loadPart(game, "editor");
  const styles = ["editor.css", "../../styles/setup.css"].map((path) => loadStyles(new URL(path, import.meta.url)));
  const [{ editor }, info] = await Promise.all([part, serverInfo(), ...styles]);
  if (signal.aborted) return;
  const rules = gameInfo(info, game);
  const [fewest = 2] = rules.players;
  const { tools, board: surface, side } = stage(root, t("editor.title"));
  root.classList.add("editor");
  side.classList.add("below", "editor-side");

  const blank = (players = fewest, options = rules.defaults[players] ?? {}) =>
    editor.blank({ game, players, options, seat: 0, to_act: 0, step: editor.steps[0], winners: [] });
  let draft = opened.draft ?? blank();
  /** Why the position cannot be, as last heard. */
  let problem = opened.draft && opened.refusal ? refusalWords(opened.refusal) : "";
  /** Earlier drafts, as JSON. @type {string[]} */
  const past = [];
  let current = "";
  /** @type {import("../../ui/dialog.js").Dialog | null} */
  let details = null;

  const text = () => writePosition(draft, editor.lines(draft), rules.defaults[draft.players]);
  const note = () => signal.aborted || replaceAddress(editorPath(game, text(), sheet.unread));
  /** @type {TextSheet} */
  const sheet = new TextSheet(text, note, (read) =>
    read.game === game ? change(() => (draft = read)) : navigate(editorPath(read.game, sheet.typed)),
  );

  /** @type {import("./part.js").Change} */
  function change(alter, news) {
    past.push(JSON.stringify(draft));
    alter();
    if (news) announce(news);
    check();
  }

  function undo() {
    draft = JSON.parse(past.pop() ?? "");
    announce(t("editor.undone"));
    check();
  }

  /** Show the draft and have it judged. Answers whether it is possible, and still the one on show. */
  async function check() {
    const asked = text();
    note();
    draw();
    const heard = await checkPosition(asked).then(({ refusal }) => (refusal ? refusalWords(refusal) : ""), wordsOf);
    if (signal.aborted || asked !== text()) return false;
    problem = heard;
    draw();
    return !problem;
  }

  async function analyse() {
    if (await check()) navigate(analysisPath(text()));
    else announce(problem);
  }

  /**
   * @param {Place} place
   * @param {number} index
   */
  function remove({ name, cards, remove: take }, index) {
    change(() => take(index), t("editor.removed", { name, card: cardName(game, cards[index] ?? "") }));
  }

  /**
   * @param {Place[]} places
   * @param {Place} place
   * @param {string} card
   */
  function pick(places, place, card) {
    const holders = editor.unique ? places.filter(({ cards }) => cards.includes(card)) : [];
    if (holders.some(({ id }) => id === place.id)) return remove(place, place.cards.indexOf(card));
    const move = () => {
      for (const holder of holders) holder.remove(holder.cards.indexOf(card));
      place.add(card);
    };
    return change(move, t("editor.added", { name: place.name, card: cardName(game, card) }));
  }

  /** The place that is being filled, with a button to take each card out. @param {Place} place */
  function drawCurrent(place) {
    const cards = place.cards.map((card, index) => {
      const take = () => {
        remove(place, index);
        if (!surface.contains(document.activeElement)) surface.querySelector("h2")?.focus();
      };
      return cardButton(game, card, take, { "aria-label": t("referee.remove", { card: cardName(game, card) }) });
    });
    return h(
      "section.editor-current",
      {},
      h("h2", { tabindex: -1 }, place.name),
      cards.length ? h("div.card-row", {}, cards) : h("p.soft", {}, t("editor.tap-cards")),
      place.extras?.(change),
    );
  }

  /** @param {Place[]} places @param {Place} place */
  function drawPad(places, place) {
    const holder = (/** @type {string} */ card) => editor.unique && places.find(({ cards }) => cards.includes(card));
    const cards = Object.values(rules.cards).flat();
    return cardPicker(game, {
      label: t("editor.pad", place),
      cards,
      onPick: (card) => pick(places, place, card),
      chosen: editor.unique ? place.cards : undefined,
      faded: cards.filter(holder),
      name(card) {
        const where = holder(card);
        return where ? t("editor.lies", { card: cardName(game, card), name: where.name }) : cardName(game, card);
      },
    });
  }

  function openDetails() {
    details = openDialog(t("editor.details"), null, "editor-details");
    details.signal.addEventListener("abort", () => (details = null));
    draw();
  }

  function draw() {
    const places = editor.places(draft);
    const place = places.find(({ id }) => id === current) ?? places[0];
    if (!place) return;
    /** @type {(id: string, label?: string) => import("../../dom.js").Leaf} */
    const pile = (id, label) => {
      const shown = places.find((each) => each.id === id);
      const choose = (/** @type {MouseEvent | void} */ event) => {
        current = id;
        draw();
        // A keyboard goes on to the cards, past all the other places.
        if (event && !event.detail) surface.querySelector("h2")?.focus();
      };
      return shown && drawPile(game, shown, { label, current: shown === place, choose });
    };
    render(
      surface,
      h(
        "div.editor-desk",
        { "data-game": game },
        h("div.editor-table", { role: "group", "aria-label": t("editor.places") }, editor.draw(draft, pile, change)),
        drawCurrent(place),
        drawPad(places, place),
      ),
    );
    /** @type {[string, string][]} */
    const games = [...BOARDS.keys()].map((name) => [name, t(`game.name.${name}`)]);
    render(
      tools,
      select(games, game, (name) => navigate(`/analysis/${name}`), { "aria-label": t("referee.game") }),
      iconButton("copy", t("editor.text"), () => sheet.open(), { name: "text" }),
      iconButton("settings", t("editor.details"), openDetails, { name: "details" }),
    );
    const refusal = h("p.editor-refusal", { role: "status" }, problem);
    const clear = () => change(() => (draft = blank(draft.players, draft.options)), t("editor.cleared"));
    const turn = draft.to_act === null ? t("editor.step.over") : t("editor.turn", { seat: draft.to_act });
    render(
      side,
      refusal,
      h(
        "div.editor-actions",
        {},
        iconButton("undo", t("editor.undo"), undo, { name: "undo", repeats: true, disabled: !past.length }),
        iconButton("trash", t("referee.clear"), clear, { name: "clear" }),
        button(turn, openDetails, { kind: "quiet.small" }),
        button(t("editor.open"), analyse, { kind: "primary.small", name: "analyse" }),
      ),
    );
    details?.update(t("editor.details"), drawDetails(editor, draft, info, change), refusal);
  }

  // A phone may unload a page that is left for the app with the text to copy.
  document.addEventListener("visibilitychange", note, { signal });
  draw();
  if (opened.typed) await sheet.mend(opened.typed);
}

/** A refusal that would send a typist to a line of the text sends the reader to a control. @param {Message} refusal */
function refusalWords(refusal) {
  const own = refusal.code.replace(/^position\./, "editor.refused.");
  return say(knows(own) ? { ...refusal, code: own } : refusal);
}
