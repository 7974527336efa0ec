/** Before the moves: the game, its rules, the players and the hand. The same form mends them later. */

import { emblem } from "../../boards/index.js";
import { h, render } from "../../dom.js";
import { language, t, wordsOf } from "../../i18n.js";
import { fetchFirstHand, followEntry } from "../../net/entries.js";
import { gameInfo, serverInfo } from "../../net/info.js";
import { navigate } from "../../router.js";
import { settings } from "../../settings.js";
import { lastDraft, seatOf, settled } from "../../setup/draft.js";
import { optionFields, presetField } from "../../setup/fields.js";
import { optionLabel } from "../../setup/option-field.js";
import { forget, load, save } from "../../storage.js";
import { button, field, guarded, iconButton, select } from "../../ui/controls.js";
import { confirmed } from "../../ui/dialog.js";
import { toast } from "../../ui/toast.js";
import { cardPicker } from "../picker.js";
import { choosePlayers } from "../referee/players.js";
import { allEntries, deleteEntry, DRAFTS, entryOf, keepEntry, playersIn } from "./shelf.js";
import { openText } from "./text.js";

/** @typedef {Omit<import("../../net/entries.js").Entry, "game" | "moves">} Setup */

/**
 * @param {HTMLElement} root
 * @param {string} game
 * @param {string | null} id of the entry to mend
 * @param {AbortSignal} signal
 */
export async function showStart(root, game, id, signal) {
  const info = await serverInfo();
  const rules = gameInfo(info, game);
  const dealt = await fetchFirstHand(game);
  if (signal.aborted) return;
  const draftName = DRAFTS.setup(id ?? game);
  const names = Array.from({ length: rules.players[0] ?? 0 }, (_, seat) => (seat ? "" : settings().name));
  /** @type {Setup} */
  let setup = { ...(id ? entryOf(id) : { names, seat: 0, options: {}, hand: [] }), ...load(draftName, {}) };
  let fault = "";

  /** @param {Partial<Setup>} changed */
  function change(changed) {
    const { names: all, seat, options, hand } = { ...setup, ...changed };
    setup = { names: all, seat: seat < all.length ? seat : 0, options, hand };
    fault = "";
    save(draftName, setup);
    draw();
  }

  /** The player's own name, which the form fills in, goes with them to a seat that has none. @param {number} seat */
  function takeSeat(seat) {
    const { names: all, seat: left } = setup;
    const follows = all[left] === settings().name && !all[seat];
    change({ seat, names: follows ? all.with(left, "").with(seat, settings().name) : all });
  }

  const entry = () => {
    const options = settled(rules, setup.names.length, setup.options);
    return { ...setup, game, options, moves: id ? entryOf(id).moves : [] };
  };

  async function begin() {
    try {
      if (setup.hand.length < dealt.size) throw new Error(t("entry.setup.hand-short", { n: dealt.size }));
      await followEntry(entry());
    } catch (error) {
      fault = wordsOf(error);
      return draw();
    }
    if (!signal.aborted) open(entry());
  }

  /** The next game begins with the same players and rules. @param {import("../../net/entries.js").Entry} made */
  function open(made) {
    if (id) forget(draftName);
    else save(draftName, { ...setup, hand: [] });
    navigate(`/enter/${keepEntry(made, id ?? undefined)}`, { replace: Boolean(id) });
  }

  function drawRules() {
    const seats = setup.names.map(() => seatOf("here"));
    const draft = { ...lastDraft(game, rules, []), seats, options: setup.options };
    /** @type {import("../../setup/fields.js").Form} */
    const form = { game, info, rules, draft, change: ({ options = setup.options }) => change({ options }) };
    const more = h("details", {}, h("summary", {}, t("web.new.options")), h("div.stack", {}, optionFields(form)));
    return h("div.panel.stack", {}, presetField(form), more);
  }

  function drawPlayers() {
    const resize = (/** @type {number} */ length) =>
      change({ names: Array.from({ length }, (_, seat) => setup.names[seat] ?? "") });
    const inputs = setup.names.map((value, seat) =>
      h("input.input", {
        value,
        "data-key": seat,
        maxlength: info.limits.name,
        autocomplete: "off",
        placeholder: t("game.player", { number: seat + 1 }),
        "aria-label": t("web.new.name-of", { number: seat + 1 }),
        oninput: (/** @type {{target: HTMLInputElement}} */ { target }) =>
          change({ names: setup.names.with(seat, target.value) }),
      }),
    );
    /** @type {[number, string][]} */
    const seats = playersIn(setup).names.map((name, seat) => [seat, `${seat + 1}. ${name}`]);
    const first = Number(entry().options.first);
    return h(
      "div.panel.stack",
      {},
      choosePlayers(rules.players, setup.names.length, resize),
      h("fieldset.field", {}, h("legend.field-label", {}, t("entry.setup.order")), h("div.entry-pairs", {}, inputs)),
      h(
        "div.entry-pairs",
        {},
        field(t("entry.setup.seat"), select(seats, setup.seat, takeSeat, { name: "seat" })),
        field(
          optionLabel("first"),
          select(seats, first, (seat) => change({ options: { ...setup.options, first: seat } }), { name: "first" }),
        ),
      ),
    );
  }

  function drawHand() {
    const { hand } = setup;
    const label = t("entry.setup.hand", { n: hand.length, of: dealt.size });
    const onPick = (/** @type {string} */ card) => {
      if (hand.includes(card)) change({ hand: hand.filter((other) => other !== card) });
      else if (hand.length < dealt.size) change({ hand: [...hand, card] });
      else toast(t("entry.setup.hand-full"));
    };
    const faded = hand.length < dealt.size ? [] : dealt.cards;
    const picker = cardPicker(game, { label, cards: dealt.cards, chosen: hand, faded, onPick });
    return h("div.panel.stack.entry-hand", {}, h("p.field-label", { role: "status" }, label), picker);
  }

  function draw() {
    const tabs = Object.keys(info.games).map((name) =>
      h("a", { href: `/enter/${name}`, "aria-current": name === game && "page" }, emblem(name), t(`game.name.${name}`)),
    );
    const paste = () => openText(game, "", (read) => navigate(`/enter/${keepEntry(read)}`));
    render(
      root,
      h("h1", {}, t(id ? "entry.setup.title" : "web.nav.enter")),
      !id && drawShelf(Object.keys(info.games), draw),
      h(
        "form.setup.stack",
        { onsubmit: guarded(begin), novalidate: true },
        !id && button(t("entry.text.title"), paste, { icon: "copy", kind: "entry-paste", name: "text" }),
        !id && h("div.segmented", {}, tabs),
        drawPlayers(),
        drawRules(),
        dealt.size > 0 && drawHand(),
        h("p.entry-fault", { role: "alert" }, fault),
        h("button.button.primary.big", { "data-action": "start" }, t(id ? "entry.setup.keep" : "entry.setup.start")),
      ),
    );
    if (fault) root.querySelector(".entry-fault")?.scrollIntoView({ block: "center" });
  }

  root.classList.add("narrow", "entry-start");
  if (!id) addEventListener("storage", draw, { signal });
  draw();
}

/**
 * @param {string[]} games
 * @param {() => void} draw
 */
function drawShelf(games, draw) {
  const kept = allEntries().filter(({ entry }) => games.includes(entry.game));
  if (!kept.length) return h("p.soft", {}, t("web.home.extra.enter"));
  const lines = kept.map(({ id, entry, updated }) => {
    const day = new Date(updated).toLocaleDateString(language());
    const remove = async () => {
      if (await confirmed(t("entry.delete"), t("entry.delete-ask"))) deleteEntry(id);
      draw();
    };
    return h(
      "li.room-line",
      { "data-key": id },
      h("span.portrait", {}, emblem(entry.game)),
      h(
        "div.list-text",
        {},
        h("strong", {}, playersIn(entry).names.join(t("game.comma"))),
        h("small", {}, [t(`game.name.${entry.game}`), t("entry.moves", { n: entry.moves.length }), day].join(" · ")),
      ),
      h(
        "div.room-actions",
        {},
        button(t("entry.open"), `/enter/${id}`, { kind: "small.accent", name: "open" }),
        iconButton("trash", t("entry.delete"), remove, { name: "delete" }),
      ),
    );
  });
  return h("section.stack", {}, h("h2", {}, t("entry.kept")), h("ul.list", {}, lines), h("h2", {}, t("entry.new")));
}
