/** The buttons above the board, and the banner that drops over it when something needs a word. */

import { currentWait } from "../club/waiting.js";
import { h } from "../dom.js";
import { say, t } from "../i18n.js";
import { button, iconButton } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { openPopup } from "../ui/overlay.js";
import { openSettings } from "../ui/settings-dialog.js";
import { openMenu } from "./menu.js";
import { disclosureLine } from "./notices.js";
import { callout, offerNotice, returnNotice } from "./offers.js";
import { openPeople } from "./people.js";
import { reactionRow } from "./reactions.js";
import { houseRulesLine, openRoomRules } from "./room-rules.js";

/**
 * @typedef {object} Table
 * @property {import("../net/connection.js").Connection} connection
 * @property {import("../net/types.js").Info} info
 * @property {import("./feed.js").Feed} feed
 * @property {import("./presenter.js").Presenter} presenter
 * @property {import("./log.js").Log} log
 * @property {(() => void) | null} showEnding set while a finished game is on the board
 * @property {number | null} lastMover the seat at this device that has moved last
 */

/** From this many unshown changes on, the reader is offered a jump to the present. */
const LONG_BACKLOG = 12;

/** @param {Table} table */
export function barButtons(table) {
  const { connection, info, feed, presenter, log, showEnding } = table;
  const { room, people, hasCompany } = connection;
  const react = () => openPopup("reaction-menu", t("web.table.react"), reactionRow(connection, info.reactions));
  return [
    houseRulesLine(room, info),
    disclosureLine(connection, info),
    currentWait() && iconButton("people", t("club.find.waiting"), "/club/find", { name: "waiting" }),
    feed.backlog >= LONG_BACKLOG && iconButton("last", t("web.table.skip"), () => presenter.skip(), { name: "skip" }),
    showEnding && iconButton("star", t("web.table.result"), showEnding, { name: "result" }),
    people.length > 0 && !room.rated && undoButton(table),
    people.length > 0 && hasCompany && iconButton("smile", t("web.table.react"), react),
    iconButton("log", t("web.table.log"), () => openLog(log), { kind: "narrow-only", name: "log" }),
    iconButton("book", t("web.nav.rules"), () => openRoomRules(room), { kind: "wide-only" }),
    iconButton("settings", t("web.settings.title"), openSettings, { kind: "wide-only" }),
    iconButton("menu", t("web.table.menu"), () => openMenu(connection, info, presenter.seat), { name: "menu" }),
  ];
}

/** @param {Table} table */
function undoButton({ connection, feed, presenter, lastMover }) {
  const { room, people, hasCompany } = connection;
  const able = people.filter((seat) => feed.latest(seat)?.room.can_undo);
  const seat = able.find((each) => each === lastMover) ?? able[0];
  const label = t(hasCompany ? "web.table.take-back" : "web.table.undo");
  const disabled = seat === undefined || room.offer !== null;
  const undo = () => connection.agree("undo", seat).then(() => presenter.skip());
  return iconButton("undo", label, undo, { disabled, name: "undo" });
}

/** On a narrow screen the log has no column, so it visits a dialog. @param {import("./log.js").Log} log */
function openLog({ element }) {
  const home = element.parentElement;
  const dialog = openDialog(t("web.table.log"), null);
  dialog.element.querySelector(".dialog-body")?.append(element);
  dialog.signal.addEventListener("abort", () => home?.append(element));
}

/** @param {Table} table */
export function banner({ connection, info }) {
  const { room, online, seats, removed } = connection;
  const lost = room.clock ? "web.table.reconnecting.clocks" : "web.table.reconnecting";
  if (!online) return h("div.offline.offer", {}, h("p", { role: "alert" }, t(lost)));
  const toSeats = (/** @type {string} */ label) =>
    button(t(label), () => openPeople(connection, info), { kind: "primary.small", name: "free-seat" });
  if (!seats.length) {
    const free = room.status !== "over" && room.seats.some((seat) => seat.open);
    return (
      (removed || free) &&
      callout(t(removed ? "server.removed" : "web.table.free-seat"), free && toSeats("web.lobby.sit"))
    );
  }
  const { awaiting } = room;
  const isHeldUp =
    (awaiting?.what === "seats" || awaiting?.what === "arrival") && !seats.includes(awaiting.seats[0] ?? -1);
  return (
    returnNotice(connection) ||
    offerNotice(connection) ||
    (isHeldUp && callout(say(awaiting.words), toSeats("web.table.players")))
  );
}

/** The game's name, with its place in the match, and a word to those who only watch. @param {Table} table */
export function caption({ connection: { room, people, lent } }) {
  return [
    t(`game.name.${room.game}`),
    room.rated && t("club.rated.title"),
    room.games > 1 && `${room.game_index + 1}/${room.games}`,
    !people.length && !lent.length && t("web.table.watching"),
  ]
    .filter(Boolean)
    .join(" · ");
}
