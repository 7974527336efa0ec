/** A room before its game begins: the seats, the terms and the invitation. */

import { emblem } from "../boards/index.js";
import { h, render } from "../dom.js";
import { t } from "../i18n.js";
import { gameInfo } from "../net/info.js";
import { leaveRoom } from "../net/rooms.js";
import { navigate, redraw } from "../router.js";
import { describeRoom } from "../setup/describe.js";
import { basicHost } from "../ui/board-host.js";
import { button, toggle } from "../ui/controls.js";
import { closeDialogs } from "../ui/dialog.js";
import { setTitle } from "../ui/page.js";
import { seatNames } from "../ui/players.js";
import { announce, toastError } from "../ui/toast.js";
import { joinForm, openHandOver, prepareInvitation, seatList } from "./people.js";

/** @typedef {import("../net/connection.js").Connection} Connection */
/** @typedef {import("../net/types.js").Info} Info */

/**
 * @param {HTMLElement} root
 * @param {Connection} connection
 * @param {Info} info
 */
export async function showLobby(root, connection, info) {
  const invitation = await prepareInvitation(connection, info);
  if (connection.signal.aborted) return;
  let lastStatus = "";

  function draw() {
    const { room, online } = connection;
    if (room.status !== "lobby") {
      closeDialogs();
      redraw();
      return;
    }
    const seated = connection.tokens.length > 0;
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
            listing(connection, draw),
          )
        : h(
            "section.lobby-join.panel.stack",
            {},
            h("h2", {}, t("web.lobby.take-seat")),
            joinForm(connection, info),
            firstTime(room.game),
          ),
      h(
        "section.lobby-seats.panel.stack",
        {},
        h("h2", {}, t("web.table.players")),
        seatList(connection, info),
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

/** @param {string} game */
function firstTime(game) {
  return h(
    "div.stack",
    {},
    h("p.soft", {}, t(`web.home.pitch.${game}`)),
    h(
      "div.row",
      {},
      button(t("web.nav.rules"), () => basicHost(game).openRules(), { icon: "book", kind: "small" }),
      button(t("web.home.learn"), `/learn/${game}`, { icon: "learn", kind: "small" }),
    ),
  );
}

/**
 * @param {import("../net/types.js").Room} room
 * @param {Info} info
 */
function terms(room, info) {
  const phrases = describeRoom(room, gameInfo(info, room.game), seatNames(room));
  return h(
    "ul.terms",
    { "aria-label": t("web.lobby.terms") },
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
    button(t("web.nav.rules"), () => basicHost(connection.room.game).openRules(), { icon: "book", kind: "small" }),
    button(t("web.table.hand-over"), () => openHandOver(connection, info), { icon: "lock", kind: "small" }),
    button(t("web.lobby.leave"), leave, { icon: "close", kind: "small", name: "leave" }),
  );
}
