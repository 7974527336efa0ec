/** The dialog at the end of a game: who has won and how, and what next. */

import { picture } from "../art/art.js";
import { h, upTo } from "../dom.js";
import { say, t } from "../i18n.js";
import { playSound } from "../sound.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { offerNotice } from "./offers.js";
import { outcomePicture } from "./outcome.js";
import { reactionRow } from "./reactions.js";
import { scoreSheet } from "./score-sheet.js";

/** @typedef {import("../net/connection.js").Connection} Connection */
/** @typedef {import("../net/types.js").Frame} Frame */

const CONFETTI = 18;

/**
 * @param {Connection} connection
 * @param {import("../net/types.js").Info} info
 * @param {Frame} frame of the finished game
 * @param {import("../net/types.js").Message[]} log whose last two events say why it ended and who won
 */
export function openEnding(connection, info, frame, log) {
  const { people } = connection;
  const winners = frame.room.status === "over" ? frame.room.winners : frame.view.winners;
  const lost = people.length > 0 && !people.some((seat) => winners.includes(seat));
  const content = () => {
    const { room, hasCompany } = connection;
    const reason = log.at(-2);
    return [
      h("div.verdict", {}, emblem(lost), h("p", {}, reason && say(reason))),
      !lost && people.length > 0 && confetti(),
      outcomePicture(frame),
      room.games > 1 && scoreSheet(room),
      hasCompany && people.length > 0 && reactionRow(connection, info.reactions),
      h("div.ending-actions", {}, offerNotice(connection) || onward(connection), lookBack(connection, frame)),
    ].flat();
  };
  const title = headline(frame);
  const dialog = openDialog(title, content(), "ending");
  connection.on("change", () => dialog.update(title, content()), dialog.signal);
  connection.signal.addEventListener("abort", dialog.close, { signal: dialog.signal });
  playSound(lost ? "lose" : "win");
  return dialog;
}

/** @param {boolean} lost */
function emblem(lost) {
  return h(
    "span.portrait",
    { "--colour": lost ? "var(--seat-2)" : "var(--seat-4)" },
    picture(lost ? "brain-eaten" : "trophy"),
  );
}

/** Brains and sparkles that fall once. Their scatter is fixed, so that a redraw does not start them again. */
function confetti() {
  const pieces = upTo(CONFETTI).map((n) => {
    const scatter = {
      "--left": `${(n * 37) % 94}%`,
      "--wait": `${(n * 130) % 900}ms`,
      "--spin": `${(n * 97) % 360}deg`,
    };
    return h("span", scatter, picture(n % 3 ? "sparkle" : "brain"));
  });
  return h("div.confetti", {}, pieces);
}

/** @param {Frame} frame */
function headline({ room, view }) {
  if (room.games === 1 || room.status !== "over") return say(view.prompt);
  const { winners } = room;
  return winners.length > 1 ? t("game.shared", { seats: winners }) : t("web.ending.match", { seat: winners[0] });
}

/** The next game of the match, or a rematch. @param {Connection} connection */
export function onward(connection) {
  const { room } = connection;
  const look = { icon: "again", kind: "primary", name: "onward" };
  if (room.rematch) return button(t("web.ending.to-rematch"), `/r/${room.rematch}`, look);
  if (!connection.tokens.length) return button(t("web.new.title"), `/new/${room.game}`, look);
  if (room.status === "between") return button(t("web.ending.next"), () => connection.agree("next"), look);
  return button(t("web.ending.rematch"), () => connection.agree("rematch"), look);
}

/**
 * @param {Connection} connection
 * @param {Frame} frame
 */
function lookBack({ id, room }, frame) {
  return [
    button(t("web.replay.title"), `/r/${id}/replay?game=${frame.room.game_index + 1}`, {
      icon: "play",
      name: "replay",
    }),
    room.status === "over" && button(t("web.ending.review"), `/review/${id}`, { icon: "chart" }),
  ];
}
