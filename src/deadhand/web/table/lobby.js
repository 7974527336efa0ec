/** A room before its game begins: the seats, the terms and the invitation. */

import { emblem } from "../boards/index.js";
import { h, render } from "../dom.js";
import { setPlayers, t } from "../i18n.js";
import { ownMember } from "../net/club.js";
import { leaveRoom } from "../net/rooms.js";
import { navigate, redraw } from "../router.js";
import { describeClock, describeLength } from "../setup/describe.js";
import { button, toggle } from "../ui/controls.js";
import { closeDialogs, openDialog } from "../ui/dialog.js";
import { setTitle } from "../ui/page.js";
import { playersOf, seatNames } from "../ui/players.js";
import { announce, toastError } from "../ui/toast.js";
import { openDevices } from "./devices.js";
import { disclosureNotices } from "./notices.js";
import { joinForm, prepareInvitation, seatList } from "./people.js";
import { houseRulesOf, openRoomRules } from "./room-rules.js";

/** @typedef {import("../net/connection.js").Connection} Connection */
/** @typedef {import("../net/types.js").Info} Info */

/**
 * @param {HTMLElement} root
 * @param {Connection} connection
 * @param {Info} info
 */
export async function showLobby(root, connection, info) {
  const [invitation, member] = await Promise.all([
    prepareInvitation(connection, info),
    connection.room.rated ? ownMember() : null,
  ]);
  if (connection.signal.aborted) return;
  let lastStatus = "";

  function draw() {
    const { room, online, seats, removed } = connection;
    const seated = seats.length > 0;
    if (room.status !== "lobby") {
      closeDialogs();
      // Perhaps in the middle of typing a name, so a passing notice would be missed.
      if (!seated && !removed) openDialog(t("web.lobby.begun"), h("p", {}, t("server.room-full")));
      redraw();
      return;
    }
    setPlayers(playersOf(room, seats));
    const free = room.seats.filter((seat) => seat.open).length;
    const status = online ? t("web.lobby.waiting", { n: free }) : t("web.table.reconnecting");
    if (status !== lastStatus) announce((lastStatus = status));
    const title = t(seated ? "web.lobby.title" : "web.lobby.invited", { game: room.game });
    setTitle(title);
    render(
      root,
      h("div.lobby-head", {}, emblem(room.game), h("div", {}, h("h1", {}, title), h("p.soft", {}, status))),
      seated
        ? h(
            "section.lobby-invite.panel.stack",
            {},
            h("h2", {}, t("web.lobby.invite")),
            invitation(),
            info.listing && listing(connection, draw),
          )
        : h(
            "section.lobby-join.panel.stack",
            {},
            removed && h("p.notice.error", { role: "alert" }, t("server.removed")),
            h("h2", {}, t("web.lobby.take-seat")),
            room.rated && h("p.notice", {}, t("club.rated.terms")),
            joinForm(connection, info, member?.name),
            firstTime(room),
          ),
      h(
        "section.lobby-seats.panel.stack",
        {},
        h("h2", {}, t("web.table.players")),
        seatList(connection, info),
        disclosureNotices(connection, info),
        terms(room, info),
      ),
      seated && ownActions(connection, info),
    );
  }

  root.classList.add("lobby");
  connection.on("change", draw);
  draw();
}

/**
 * @param {Connection} connection
 * @param {() => void} draw
 */
function listing(connection, draw) {
  const { room, isHost } = connection;
  const list = (/** @type {boolean} */ listed) =>
    connection.setListed(listed).catch((error) => {
      toastError(error);
      draw();
    });
  return isHost && toggle(t("web.new.listed"), room.listed, list, t("web.new.listed.hint"));
}

/** @param {import("../net/types.js").Room} room */
function firstTime(room) {
  const { game } = room;
  return h(
    "div.stack",
    {},
    h("p.soft", {}, t(`web.home.pitch.${game}`)),
    h(
      "div.row",
      {},
      button(t("web.nav.rules"), () => openRoomRules(room), { icon: "book", kind: "small" }),
      button(t("web.home.learn"), `/learn/${game}`, { icon: "learn", kind: "small" }),
    ),
  );
}

/**
 * All that someone should know before sitting down.
 * @param {import("../net/types.js").Room} room
 * @param {Info} info
 */
function terms(room, info) {
  const changes = houseRulesOf(room, info);
  const phrases = [
    ...(changes.length ? [] : [t("web.lobby.standard")]),
    describeLength(room.games),
    describeClock(room.clock),
    t(room.hints ? "web.lobby.hints" : "web.lobby.no-hints"),
    t(room.takeover ? "web.lobby.takeover" : "web.lobby.no-takeover"),
    t("web.lobby.first", { name: seatNames(room)[Number(room.options.first)] }),
  ];
  return h(
    "ul.terms",
    { "aria-label": t("web.lobby.terms") },
    room.rated && h("li.house-rule", {}, t("club.rated.terms")),
    changes.map((sentence) => h("li.house-rule", { title: t("rules.house") }, sentence)),
    phrases.map((phrase) => h("li", {}, phrase)),
  );
}

/**
 * @param {Connection} connection
 * @param {Info} info
 */
function ownActions(connection, info) {
  const leave = async () => {
    navigate("/");
    await leaveRoom(connection.id);
    await redraw();
  };
  return h(
    "div.lobby-actions.row",
    {},
    button(t("web.nav.rules"), () => openRoomRules(connection.room), { icon: "book", kind: "small" }),
    button(t("web.devices.title"), () => openDevices(info, connection.id), { icon: "lock", kind: "small" }),
    button(t("web.lobby.leave"), leave, { icon: "close", kind: "small", name: "leave" }),
  );
}
