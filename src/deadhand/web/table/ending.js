/** The dialog at the end of a game: who has won and how, and what next. */

import { picture } from "../art/art.js";
import { ratingLine } from "../club/result.js";
import { h, upTo } from "../dom.js";
import { say, t } from "../i18n.js";
import { matchedEnding } from "../setup/climb.js";
import { playSound } from "../sound.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { noteEndingSeen } from "./endings-seen.js";
import { offerNotice, returnNotice } from "./offers.js";
import { isWin, outcomePicture } from "./outcome.js";
import { isUndecided, openPeople } from "./people.js";
import { reactionRow } from "./reactions.js";
import { scoreSheet } from "./score-sheet.js";

/** @typedef {import("../net/connection.js").Connection} Connection */
/** @typedef {import("../net/types.js").Frame} Frame */
/** @typedef {import("../net/types.js").Room} Room */

const CONFETTI = 18;

/**
 * @param {Connection} connection
 * @param {import("../net/types.js").Info} info
 * @param {Frame} frame of the finished game
 * @param {import("../net/types.js").Message[]} log whose last two events say why it ended and who won
 */
export function openEnding(connection, info, frame, log) {
  // A match can end while this is open, if someone leaves it between games.
  const newest = () => (connection.version === frame.version ? connection.room : frame.room);
  const mood = () => moodOf(newest(), connection.seats);
  /** @type {import("../dom.js").Leaf} */
  let rating = null;
  const content = () => {
    const { room, hasCompany, seats } = connection;
    const matched = matchedEnding(newest(), seats);
    const action = returnNotice(connection) || offerNotice(connection) || matched?.onward || onward(connection);
    if (newest().outcome) noteEndingSeen(room.id);
    return [
      h("div.verdict", {}, emblem(mood() === "lost"), h("p", {}, reason(newest(), seats, log))),
      mood() === "won" && confetti(),
      rating,
      matched?.climb,
      outcomePicture(frame),
      room.games > 1 && scoreSheet(room),
      hasCompany && seats.length > 0 && reactionRow(connection, info.reactions),
      h("div.ending-actions", {}, action, lookBack(connection, frame), seatsButton(connection, info)),
    ].flat();
  };
  const title = () => say((frame.room.games > 1 && newest().outcome?.words) || frame.view.prompt);
  const dialog = openDialog(title(), content(), "ending");
  const renew = async () => {
    dialog.update(title(), content());
    if (rating || !connection.room.rated || !connection.room.places.length || !connection.seats.length) return;
    rating = await ratingLine(connection.room);
    dialog.update(title(), content());
  };
  connection.on("change", renew, dialog.signal);
  renew();
  connection.signal.addEventListener("abort", dialog.close, { signal: dialog.signal });
  playSound(mood() === "lost" ? "lose" : "win");
  return dialog;
}

/**
 * @param {Room} room
 * @param {number[]} mine
 */
function moodOf({ outcome, outcomes }, mine) {
  const results = (outcome ?? outcomes.at(-1))?.results ?? [];
  return !mine.length ? "watched" : mine.some((seat) => isWin(results[seat])) ? "won" : "lost";
}

/**
 * Why it has ended; or for a reader whom a bot has replaced, why the result is not theirs.
 * @param {Room} room
 * @param {number[]} mine
 * @param {import("../net/types.js").Message[]} log
 */
function reason({ outcome, outcomes, games }, mine, log) {
  const { cause, results = [] } = outcome ?? outcomes.at(-1) ?? {};
  const own = mine.length === 1 ? results[mine[0] ?? -1] : undefined;
  // The headline of a match that was given up has its cause already.
  const isTold = games > 1 && outcome !== null && cause !== "played";
  const isReplaced = cause === "played" && own !== "lost" && !isWin(own);
  if (own && (isTold || isReplaced)) return t(`server.result.${own}`);
  const event = log.at(-2);
  return !isTold && event && say(event);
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

/**
 * Between games, the way to a seat whose player does not answer.
 * @param {Connection} connection
 * @param {import("../net/types.js").Info} info
 */
function seatsButton(connection, info) {
  const { room } = connection;
  const isAwaited = isUndecided(room) && room.offer !== null;
  const isMissed =
    room.status === "between" && (isAwaited || room.standing.some((each) => each === "away" || each === "free"));
  return (
    isMissed && button(t("web.table.players"), () => openPeople(connection, info), { icon: "people", name: "people" })
  );
}

/** The next game of the match, or a rematch. @param {Connection} connection */
function onward(connection) {
  const { room } = connection;
  const look = { icon: "again", kind: "primary", name: "onward" };
  if (room.event) return button(t("event.back"), `/e/${room.event}`, { ...look, icon: "flag", name: "to-event" });
  if (room.rematch) return button(t("web.ending.to-rematch"), `/r/${room.rematch}`, look);
  if (!connection.voters(room.status === "between" ? "next" : "rematch").length)
    return button(t("web.new.title"), `/new/${room.game}`, look);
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
