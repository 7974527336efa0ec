/** Who sits where, with the host's controls; and the ways to invite more. The lobby and the table share them. */

import { icon } from "../art/art.js";
import { h } from "../dom.js";
import { t } from "../i18n.js";
import { fetchQr } from "../net/info.js";
import { sitDown } from "../net/rooms.js";
import { redraw } from "../router.js";
import { changeSettings, settings } from "../settings.js";
import { guarded } from "../ui/controls.js";
import { closeDialogs, openDialog } from "../ui/dialog.js";
import { linkBox, publicUrl, qrCode, reachNotice } from "../ui/share.js";
import { botName, portrait, seatNames } from "../ui/players.js";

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
    const present = room.connected.includes(seat);
    const facts = [
      seats.includes(seat) && t("web.seat.you"),
      seat === room.host && t("web.seat.host"),
      kind === "human" && !open && t(present ? "web.seat.here" : "web.seat.away"),
      open && t("web.seat.waiting"),
    ];
    const presence = kind === "human" && !open && (present ? "here" : "away");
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
      mayChange(connection, seat) && seatControl(connection, info, seat),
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
 * Any player may replace a host who is not there.
 * @param {Connection} connection
 * @param {number} seat
 */
function mayChange({ room, isHost, seats, people }, seat) {
  if (seats.includes(seat) || room.status === "over") return false;
  const absent = room.seats[seat]?.kind === "human" && !room.connected.includes(seat);
  return isHost ? absent || room.status === "lobby" : absent && seat === room.host && people.length > 0;
}

/**
 * @param {Connection} connection
 * @param {Info} info
 * @param {number} seat
 */
function seatControl(connection, info, seat) {
  const { kind, open } = connection.room.seats[seat] ?? {};
  const give = (/** @type {string} */ next) =>
    guarded((event) => {
      event.target.closest("[popover]").hidePopover();
      return connection.changeSeat(seat, next);
    });
  const choice = (/** @type {string} */ next, /** @type {string} */ label) =>
    h("button.menu-item", { type: "button", onclick: give(next) }, portrait(next), label);
  const id = `seat-menu-${seat}`;
  const bots = info.bots.filter((bot) => bot !== kind).map((bot) => choice(bot, botName(bot)));
  return [
    h("button.button.small", { type: "button", popovertarget: id }, t(open ? "web.seat.add-bot" : "web.seat.change")),
    h("div.seat-menu", { id, popover: "auto" }, !open && choice("human", t("web.seat.set-free")), bots),
  ];
}

/**
 * A name and a button, for a visitor who may take a free seat.
 * @param {Connection} connection
 * @param {Info} info
 */
export function joinForm(connection, info) {
  const onsubmit = guarded(async ({ target }) => {
    const name = target.elements.player.value;
    await sitDown(connection.id, { name });
    if (!connection.seats.length) changeSettings({ name });
    closeDialogs();
    await redraw();
  });
  const label = t("web.lobby.name");
  const attributes = { name: "player", maxlength: info.limits.name, placeholder: label, "aria-label": label };
  // Not `value`: a redraw would put that back over what has been typed.
  const defaultValue = connection.seats.length ? "" : settings().name;
  const input = h("input.input", { ...attributes, autocomplete: "nickname", defaultValue });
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
  const invitation = await prepareInvitation(connection, info);
  const content = () => {
    const free = connection.room.seats.some((seat) => seat.open);
    return [
      ...seatList(connection, info),
      free && !connection.seats.length && joinForm(connection, info),
      h("h3", {}, t(free ? "web.lobby.invite" : "web.table.invite-watchers")),
      invitation(),
    ].flat();
  };
  const dialog = openDialog(t("web.table.players"), content());
  connection.on("change", () => dialog.update(t("web.table.players"), content()), dialog.signal);
}

/**
 * The private link that carries this device's seats to another.
 * @param {Connection} connection
 * @param {Info} info
 */
export async function openHandOver(connection, info) {
  const tokens = connection.seats.map((seat) => `seat=${connection.tokenOf(seat)}`);
  const url = publicUrl(info, `/r/${connection.id}#${tokens.join("&")}`);
  openDialog(t("web.table.hand-over"), [
    h("p", {}, t("web.table.hand-over.how")),
    h("p.notice", {}, icon("lock"), " ", t("web.table.hand-over.warning")),
    reachNotice(info),
    linkBox(t("web.table.hand-over.link"), url),
    qrCode(await fetchQr(url)),
  ]);
}
