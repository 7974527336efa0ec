/** Who sits where, with the host's controls; and the ways to invite more. The lobby and the table share them. */

import { icon } from "../art/art.js";
import { h } from "../dom.js";
import { t } from "../i18n.js";
import { fetchQr } from "../net/info.js";
import { sitDown } from "../net/rooms.js";
import { changeSettings, settings } from "../settings.js";
import { button, guarded } from "../ui/controls.js";
import { closeDialogs, confirmed, openDialog } from "../ui/dialog.js";
import { openPopup } from "../ui/overlay.js";
import { linkBox, publicUrl, qrCode, reachNotice } from "../ui/share.js";
import { botName, portrait, seatNames } from "../ui/players.js";
import { disclosureNotices } from "./notices.js";

/** @typedef {import("../net/connection.js").Connection} Connection */
/** @typedef {import("../net/types.js").Info} Info */

/**
 * @param {Connection} connection
 * @param {Info} info
 */
export function seatList(connection, info) {
  const { room, seats } = connection;
  const names = seatNames(room);
  const lines = room.seats.map(({ kind, open }, seat) => {
    const standing = room.standing[seat];
    const facts = [
      seats.includes(seat) && t("web.seat.you"),
      seat === room.host && t("web.seat.host"),
      standing !== "bot" && t(open ? "web.seat.waiting" : `server.standing.${standing}`),
    ];
    const presence = standing !== "bot" && !open && (standing === "present" ? "here" : "away");
    return h(
      "li.seat",
      { "data-key": seat, "data-presence": presence, "data-open": open },
      portrait(kind, seat),
      h(
        "div.list-text",
        {},
        h("strong", {}, open ? t("web.seat.empty") : names[seat]),
        h("small", {}, facts.filter(Boolean).join(" · ")),
      ),
      !info.site && mayChange(connection, seat) && seatControl(connection, info, seat),
    );
  });
  const watching =
    room.status !== "lobby" &&
    room.spectators > 0 &&
    h("p.soft", {}, icon("eye"), " ", t("web.seat.watching", { n: room.spectators }));
  return [h("ul.list", {}, lines), watching];
}

/**
 * In the lobby the host may change any seat but their own; later, only one whose person is not there.
 * Any player may replace a host who is not there, and give up a seat of their own in play. In a contest that no clock
 * hurries, they may replace whoever holds it up.
 * @param {Connection} connection
 * @param {number} seat
 */
function mayChange({ room, isHost, seats, people }, seat) {
  if (room.status === "over") return false;
  if (isContest(room) && (room.seats[seat]?.open || seats.includes(seat))) return false;
  if (seats.includes(seat)) return room.status !== "lobby" && people.includes(seat);
  const isHeldUp = isUndecided(room) && (room.clocks?.running ?? null) === null;
  if (isHeldUp && people.length && room.seats[seat]?.kind === "human" && room.awaiting?.seats.includes(seat))
    return true;
  const absent = ["away", "lent", "free"].includes(room.standing[seat] ?? "") || room.unseen.includes(seat);
  return isHost ? absent || room.status === "lobby" : absent && seat === room.host && people.length > 0;
}

/** Whether the result counts, so that a seat stays with its person. @param {import("../net/types.js").Room} room */
function isContest({ rated, event }) {
  return rated || event !== null;
}

/** @param {import("../net/types.js").Room} room */
export function isUndecided(room) {
  return isContest(room) && room.status !== "lobby" && !room.places.length;
}

/**
 * The code of the question to ask before a seat is taken from a person; null if nobody has it.
 * @param {Connection} connection
 * @param {number} seat
 * @param {string} next "human" or a bot's name
 */
function questionBefore({ room, seats }, seat, next) {
  if (["bot", "free"].includes(room.standing[seat] ?? "")) return null;
  if (seats.includes(seat)) return "web.seat.ask.give-up";
  if (room.status === "lobby" && (next === "human" || seat !== room.host)) return "web.seat.ask.remove";
  if (isContest(room) && !room.places.length) return "club.ask-lend";
  return next === "human" ? "web.seat.ask.hand-on" : "web.seat.ask.lend";
}

/**
 * @param {Connection} connection
 * @param {Info} info
 * @param {number} seat
 */
function seatControl(connection, info, seat) {
  const { room, seats } = connection;
  const { kind, open } = room.seats[seat] ?? {};
  const isOwn = seats.includes(seat);
  const change = async (/** @type {string} */ next) => {
    const question = questionBefore(connection, seat, next);
    const title = t(next === "human" ? "web.seat.set-free" : "web.seat.to-bot");
    const name = seatNames(room)[seat];
    if (!question || (await confirmed(title, t(question, { name })))) await connection.changeSeat(seat, next);
  };
  if (isOwn) return button(t("web.seat.give-up"), () => change("human"), { kind: "small", name: "give-up" });
  const give = (/** @type {string} */ next) => guarded(() => change(next));
  const mayFree = !open && (room.status === "lobby" || room.takeover);
  const choice = (/** @type {string} */ next, /** @type {string} */ label) =>
    h("button.menu-item", { type: "button", onclick: give(next) }, portrait(next), label);
  const offered = isContest(room) && room.status === "lobby" ? [] : info.bots;
  const heading = t(open ? "web.seat.add-bot" : "web.seat.change");
  const bots = offered.filter((bot) => bot !== kind).map((bot) => choice(bot, botName(bot)));
  const onclick = () => openPopup("seat-menu", heading, mayFree && choice("human", t("web.seat.set-free")), bots);
  return h("button.button.small", { type: "button", onclick }, heading);
}

/**
 * A name and a button, for a visitor who may take a free seat.
 * @param {Connection} connection
 * @param {Info} info
 * @param {string} [fixedName] a member's, in a rated room
 */
export function joinForm(connection, info, fixedName) {
  const onsubmit = guarded(async ({ target }) => {
    const name = target.elements.player.value;
    await sitDown(connection.id, { name });
    changeSettings({ name });
    closeDialogs();
  });
  const label = t("web.lobby.name");
  const attributes = { name: "player", maxlength: info.limits.name, placeholder: label, "aria-label": label };
  // Not `value`: a redraw would put that back over what has been typed.
  const defaultValue = fixedName ?? settings().name;
  const input = h("input.input", {
    ...attributes,
    autocomplete: "nickname",
    defaultValue,
    readonly: Boolean(fixedName),
  });
  return h(
    "form.join-form",
    { onsubmit },
    input,
    h("button.button.primary", { "data-action": "sit" }, t("web.lobby.sit")),
  );
}

/**
 * Fetches the room's QR code, and answers a function that draws the invitation.
 * @param {Connection} connection
 * @param {Info} info
 */
export async function prepareInvitation({ id, room }, info) {
  const url = publicUrl(info, `/r/${id}`);
  const qr = await fetchQr(url);
  return () =>
    h(
      "div.invitation.stack",
      {},
      reachNotice(info),
      linkBox(t("web.lobby.link"), url),
      h(
        "div.invitation-codes",
        {},
        qrCode(qr),
        h(
          "div",
          {},
          h("p.soft", {}, t("web.lobby.code", { address: new URL(url).host })),
          h("p.room-code", { translate: false }, room.code),
        ),
      ),
    );
}

/**
 * The players of a game in progress.
 * @param {Connection} connection
 * @param {Info} info
 */
export async function openPeople(connection, info) {
  const invitation = info.site ? null : await prepareInvitation(connection, info);
  const content = () => {
    const free = connection.room.seats.some((seat) => seat.open);
    return [
      ...seatList(connection, info),
      disclosureNotices(connection, info),
      !connection.seats.length &&
        (free ? joinForm(connection, info) : h("p.notice", { role: "status" }, t("server.room-full"))),
      invitation && [h("h3", {}, t(free ? "web.lobby.invite" : "web.table.invite-watchers")), invitation()],
    ].flat();
  };
  const dialog = openDialog(t("web.table.players"), content());
  connection.on("change", () => dialog.update(t("web.table.players"), content()), dialog.signal);
}
