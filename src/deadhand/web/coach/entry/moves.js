/** Tapping a game in: the board takes the places, and a pad below it the cards that turn up. */

import { createBoard, layoutOf } from "../../boards/index.js";
import { h, loadStyles, render } from "../../dom.js";
import { cardName, say, setPlayers, t, wordsOf } from "../../i18n.js";
import { checkEntryMove } from "../../net/entries.js";
import { settings } from "../../settings.js";
import { basicHost } from "../../ui/board-host.js";
import { button, iconButton } from "../../ui/controls.js";
import { stage } from "../../ui/page.js";
import { announce, toastError } from "../../ui/toast.js";
import { cardPicker } from "../picker.js";
import { openMends, openMenu, openMoves, sentences } from "./dialogs.js";
import { Session } from "./session.js";
import { playersIn } from "./shelf.js";

/** @typedef {import("../../net/entries.js").Followed} Followed */

/**
 * @param {HTMLElement} root
 * @param {string} id
 * @param {AbortSignal} signal
 */
export async function showMoves(root, id, signal) {
  const session = new Session(id, update);
  const { game } = session.entry;
  /** The card of the pad that waits for its place. */
  let held = "";
  const { tools, board: surface, side } = stage(root, t(`game.name.${game}`), `/enter/${game}`);
  root.classList.add("entry");
  side.classList.add("below", "entry-side");
  surface.classList.add("unprompted");
  const host = {
    ...basicHost(game),
    settings: () => ({ ...settings(), autoClaim: false, autoForced: false }),
    play: (/** @type {string} */ move) => session.enter(move),
    explain,
  };
  const styles = loadStyles(new URL(`../../boards/${game}/entry.css`, import.meta.url));
  const [board] = await Promise.all([createBoard(game, surface, host), styles]);
  if (signal.aborted) return board.destroy();
  signal.addEventListener("abort", () => board.destroy());

  /** @param {string} move */
  async function explain(move) {
    const moves = session.entry.moves.slice(0, session.followed?.at);
    const { refusal } = await checkEntryMove({ ...session.entry, moves }, move);
    return refusal ? say(refusal) : "";
  }

  /** @param {string} card */
  async function pick(card) {
    if (session.isBusy || session.fault) return;
    const [move, ...others] = session.followed?.next?.cards[card] ?? [];
    if (!move) await openMoves(session, card);
    else if (!others.length) await session.enter(move);
    else hold(card === held ? "" : card);
  }

  /** @param {string} card */
  function hold(card) {
    held = card;
    show();
  }

  async function undo() {
    if (held) return hold("");
    await session.undo();
  }

  function update() {
    root.setAttribute("aria-busy", String(session.isBusy));
    if (!signal.aborted && !session.isBusy) hold("");
  }

  function show() {
    const { followed, entry, fault } = session;
    const players = playersIn(entry);
    setPlayers(players);
    const ask = followed && !fault ? question(followed) : "";
    const hasPad = !fault && Object.keys(followed?.next?.cards ?? {}).length > 0;
    root.toggleAttribute("data-pad", hasPad);
    root.toggleAttribute("data-mending", Boolean(followed?.line));
    const step = Reflect.get(followed?.view ?? {}, "step");
    Object.assign(root.dataset, { game, held, step, players: entry.names.length, lines: entry.moves.length });
    if (followed) {
      const { next, view, insights } = followed;
      const moves = (held ? next?.cards[held] : next?.moves) ?? [];
      const prompt = { code: "entry.as-typed", args: { text: ask } };
      const first = held && moves[0] ? layoutOf(game).pathOf(moves[0], view).slice(0, 1) : [];
      const shown = { ...view, legal_moves: moves, prompt };
      board.show({ view: shown, insights, names: players.names, held: first, readOnly: Boolean(fault) });
    }
    render(
      tools,
      iconButton("undo", t("entry.undo"), undo, { name: "undo", disabled: !held && !session.canUndo }),
      iconButton("log", t("entry.list.title"), () => openMoves(session), { name: "moves" }),
      iconButton("menu", t("web.table.menu"), () => openMenu(session), { name: "menu" }),
    );
    render(
      side,
      fault ? drawFault(session) : followed && drawPanel(followed, ask),
      followed && drawPad(followed, hasPad),
    );
    if (!fault) announce([...side.querySelectorAll("p")].map((part) => part.textContent).join(" "));
    moveFocus(hasPad && !held);
  }

  /** @param {Followed} followed */
  function question({ next, view }) {
    return held ? t("entry.where", { name: cardName(game, held) }) : say(next?.ask ?? view.prompt);
  }

  /** @param {Followed} followed @param {string} ask */
  function drawPanel(followed, ask) {
    const { next, line } = followed;
    const choices = (held ? [] : (next?.buttons ?? [])).map(({ move, label }) =>
      button(say(label), () => session.enter(move), { kind: "small.accent", name: move }),
    );
    const review = button(t("web.ending.review"), `/enter/${id}/review`, { kind: "small.primary", name: "review" });
    return [
      line ? drawMending(session, followed) : drawRecent(session, followed),
      h("div.entry-ask", {}, h("p", {}, ask), choices, !next && !line && review),
    ];
  }

  /** @param {Followed} followed @param {boolean} isWanted */
  function drawPad({ pad, next }, isWanted) {
    const faded = pad.filter((card) => !next?.cards[card]);
    const name = (/** @type {string} */ card) =>
      faded.includes(card) ? t("entry.closed.card", { name: cardName(game, card) }) : cardName(game, card);
    const onPick = (/** @type {string} */ card) => pick(card).catch(toastError);
    const picker = { label: next ? say(next.ask) : t("web.nav.enter"), cards: pad, faded, name, onPick };
    return h("div.entry-pad", { inert: !isWanted }, cardPicker(game, held ? { ...picker, chosen: [held] } : picker));
  }

  /** The focus goes to where the next answer is given, unless the reader is at the bar. @param {boolean} toPad */
  function moveFocus(toPad) {
    const focused = document.activeElement;
    if (document.querySelector("dialog[open]") || tools.contains(focused)) return;
    const lit = surface.querySelector('[data-lit]:not([data-spot="done"], [data-spot="pass"])');
    const wanted = toPad ? side.querySelector('.picker [tabindex="0"]') : lit;
    const target = wanted ?? side.querySelector(".entry-ask .button");
    if (target instanceof HTMLElement) target.focus({ preventScroll: true });
  }

  // A key that is held down would answer one question after another.
  root.addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());
  root.addEventListener("keydown", ({ key }) => key === "Escape" && held && hold(""), { capture: true });
  addEventListener("storage", () => session.catchUp(), { signal });
  document.addEventListener("visibilitychange", () => session.catchUp(), { signal });
  await session.refresh();
}

/** @param {Session} session */
function drawFault(session) {
  const retry = button(t("web.retry"), () => session.refresh(), { icon: "again", kind: "small", name: "retry" });
  return h("div.entry-ask", { role: "alert" }, h("p", {}, wordsOf(session.fault)), retry);
}

/** @param {Session} session @param {Followed} followed */
function drawRecent(session, { recent, instead, at }) {
  const others = instead.map(({ line, label }) =>
    button(t("entry.instead", { move: label }), () => session.splice(at - 1, 1, line), {
      kind: "small",
      name: "instead",
    }),
  );
  return h("div.entry-recent", {}, h("p.soft", {}, sentences(recent)), others);
}

/** The line that is being changed, or that does not follow. @param {Session} session @param {Followed} followed */
function drawMending(session, { at, line, snag }) {
  const { cursor } = session;
  const kind = cursor ? (cursor.inserts ? "inserting" : "changing") : snag?.is_gap ? "gap" : "wrong";
  /** @type {(code: string, name: string, action: () => unknown) => import("../../dom.js").Drawing} */
  const small = (code, name, action) => button(t(code), action, { kind: "small", name });
  return h(
    "div.entry-mending",
    {},
    h("p", {}, t(`entry.${kind}`, { number: at + 1, line: sentences(line?.slice(0, 1) ?? []) })),
    kind === "wrong" && snag && h("p", {}, say(snag.why)),
    h(
      "div.row",
      {},
      Boolean(snag?.mends.length) && small("entry.which-draw", "mends", () => openMends(session)),
      kind !== "inserting" && small("entry.remove", "remove", () => session.splice(at, 1)),
      ["changing", "wrong"].includes(kind) &&
        small("entry.insert", "insert", () => session.moveTo({ at, inserts: true })),
      cursor && small("web.cancel", "cancel", () => session.moveTo(null)),
    ),
  );
}
