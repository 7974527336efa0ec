/** What opens over the board while a game is entered: its moves, its menu, and a question about an earlier draw. */

import { h } from "../../dom.js";
import { cardName, say, seatName, t } from "../../i18n.js";
import { listEntry } from "../../net/entries.js";
import { navigate } from "../../router.js";
import { button } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { saveFile } from "../../ui/share.js";
import { isCurrent, keepEntry } from "./shelf.js";
import { openText } from "./text.js";

/** @typedef {import("./session.js").Session} Session */

/** @param {import("../../i18n.js").Message[]} messages */
export function sentences(messages) {
  return messages.map((message) => say(message)).join(t("game.space"));
}

/**
 * A dialog of buttons, each of which closes it. It is of one state of the entry, so it closes when another tab moves.
 * @param {Session} session
 * @param {string} title
 * @param {(closing: (action: () => unknown) => () => unknown) => import("../../dom.js").Child} content
 */
function openChoices(session, title, content) {
  const { entry, id } = session;
  const closing = (/** @type {() => unknown} */ action) => () => (dialog.close(), action());
  const dialog = openDialog(title, content(closing));
  addEventListener("storage", () => isCurrent(id, entry) || dialog.close(), { signal: dialog.signal });
  return dialog;
}

/**
 * @param {Session} session
 * @param {string} [card] one that cannot come now: only the moves that name it are listed
 */
export async function openMoves(session, card) {
  await session.answered;
  const { entry, id } = session;
  const { lines, followed } = await listEntry(entry);
  if (entry !== session.entry) return;
  const places = [...lines.keys()].filter((at) => !card || entry.moves[at]?.split(" ").includes(card));
  const note = card
    ? t("entry.closed.why", { name: cardName(entry.game, card) })
    : t(lines.length ? "entry.list.hint" : "entry.list.empty");
  const { element } = openChoices(session, t(card ? "entry.closed.title" : "entry.list.title"), (closing) => {
    const items = places.map((at) => {
      const onclick = closing(() => session.moveTo(at < followed ? { at, inserts: false } : null));
      const attributes = { type: "button", "data-line": at + 1, "data-waiting": at >= followed, onclick };
      return h(
        "li",
        {},
        h("button", attributes, h("small", {}, at + 1), " ", h("span", {}, sentences(lines[at] ?? []))),
      );
    });
    return [
      h("p.soft", {}, note),
      followed < lines.length && h("p.soft", {}, t("entry.list.waiting")),
      items.length > 0 && h("ol.entry-lines", {}, items),
      card && button(t("entry.setup.title"), `/enter/${id}/setup`, { icon: "settings" }),
    ];
  });
  const latest = element.querySelector(`[data-line="${Math.min((session.followed?.at ?? 0) + 1, lines.length)}"]`);
  if (!card && latest instanceof HTMLElement) latest.focus();
}

/** @param {Session} session */
export function openMends(session) {
  const mends = session.followed?.snag?.mends ?? [];
  openChoices(session, t("entry.which-draw"), (closing) => {
    const items = mends.map(({ at, line, after }) => {
      const attributes = { type: "button", "data-line": at + 1, onclick: closing(() => session.splice(at, 1, line)) };
      return h("li", {}, h("button", attributes, h("small", {}, at + 1), " ", t("entry.after", { line: after })));
    });
    return h("ol.entry-lines", {}, items);
  });
}

/** @param {Session} session */
export async function openMenu(session) {
  await session.answered;
  const { entry, id, followed } = session;
  const record = async () => (await listEntry(entry)).record;
  const download = async () => saveFile(`deadhand-${entry.game}-p${entry.seat + 1}.txt`, await record());

  /** Text that was begun before other changes would undo them, so it becomes a game of its own. */
  async function edit() {
    openText(id, await record(), (read, isStale) =>
      isStale || session.fault || !isCurrent(id, entry) || read.game !== entry.game
        ? navigate(`/enter/${keepEntry(read)}`)
        : session.change(read),
    );
  }

  const mayResign = entry.names.length === 2 && followed?.next && !followed.line;
  openChoices(session, t("web.table.menu"), (closing) => {
    const resignation = (/** @type {number} */ seat) =>
      button(
        t("entry.resigned", { name: seatName(seat) }),
        closing(() => session.splice(entry.moves.length, 0, `resign p${seat + 1}`)),
        { icon: "flag", name: `resign-${seat + 1}` },
      );
    return h(
      "div.entry-menu",
      {},
      button(t("web.ending.review"), `/enter/${id}/review`, { icon: "chart", name: "review" }),
      button(t("web.replay.title"), `/enter/${id}/replay`, { icon: "play", name: "replay" }),
      button(t("entry.save"), closing(download), { icon: "download", name: "export" }),
      button(t("entry.text.edit"), closing(edit), { icon: "copy", name: "text" }),
      button(t("entry.setup.title"), `/enter/${id}/setup`, { icon: "settings", name: "setup" }),
      mayResign && [0, 1].map(resignation),
    );
  });
}
