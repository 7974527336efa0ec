/** A game in progress: the board, with the bar, the log and the ending around it. */

import { createBoard } from "../boards/index.js";
import { attach } from "../coach/assist.js";
import { append, element, h, render } from "../dom.js";
import { t } from "../i18n.js";
import { gameInfo } from "../net/info.js";
import { onSettings, settings } from "../settings.js";
import { basicHost } from "../ui/board-host.js";
import { stage } from "../ui/page.js";
import { botName } from "../ui/players.js";
import { banner, barButtons, caption } from "./bar.js";
import { openEnding } from "./ending.js";
import { Log } from "./log.js";
import { disclosures, seatChanges } from "./notices.js";
import { followRematch } from "./offers.js";
import { Presenter } from "./presenter.js";
import { showReaction } from "./reactions.js";
import { scoreSheet } from "./score-sheet.js";
import { seatNotes } from "./seat-notes.js";
import { callAttention, warnOfTime } from "./turn-alerts.js";

/** @typedef {import("../net/connection.js").Connection} Connection */
/** @typedef {import("../net/types.js").Frame} Frame */
/** @typedef {import("./bar.js").Table} Table */

const CLOCK_TICK_MS = 250;

/**
 * @param {HTMLElement} root
 * @param {Connection} connection
 * @param {import("./feed.js").Feed} feed
 * @param {import("../net/types.js").Info} info
 */
export async function showTable(root, connection, feed, info) {
  const { room, signal } = connection;
  const presenter = new Presenter(connection, feed, gameInfo(info, room.game).secret_hands);
  /** @type {Table} */
  const table = { connection, info, feed, presenter, log: new Log(), showEnding: null, lastMover: null };
  const { surface, boardRoot, coachTools, draw } = layOut(root, table);
  const board = await createBoard(room.game, boardRoot, boardHost(table));
  if (signal.aborted) return board.destroy();
  signal.addEventListener("abort", () => board.destroy());

  const coach = attach({ tools: coachTools, board, roomId: room.id, signal });
  const followEnding = endingFollower(table);
  const renewNotes = keepNotes(connection, board);
  const settled = (/** @type {Frame | null} */ frame) => {
    root.dataset.version = String(frame?.version ?? "");
    coach.update(frame, frame && connection.tokenOf(frame.seat));
    followEnding(frame);
    if (frame && connection.hasCompany) renewNotes();
    draw();
  };
  connection.on("change", draw);
  connection.on("reaction", showReaction);
  connection.on("change", () => connection.reportSeen());
  document.addEventListener("visibilitychange", () => connection.reportSeen(), { signal });
  connection.reportSeen();
  callAttention(connection);
  warnOfTime(connection);
  followRematch(connection);
  if (room.event) import("../club/events/follow.js").then(({ followTable }) => followTable(connection));
  presenter.run({ board, surface, log: table.log, notes: () => seatNotes(connection), settled });
}

/**
 * @param {HTMLElement} root
 * @param {Table} table
 */
function layOut(root, table) {
  const { connection, log } = table;
  const { game, event } = connection.room;
  const { heading, tools, board: surface, side } = stage(root, t(`game.name.${game}`), event ? `/e/${event}` : "/");
  const part = (/** @type {string} */ name) => element(h(`div.${name}`));
  const boardRoot = part("table-board");
  const [coachTools, buttons] = [part("stage-tools"), part("stage-tools")];
  const [overlay, news] = [part("table-banner"), part("table-news")];
  surface.tabIndex = -1;
  surface.append(boardRoot);
  tools.append(coachTools, buttons);
  append(side, news, h("h2", {}, t("web.table.log")), log.element);
  root.append(overlay, log.announcer);

  function draw() {
    const { room } = connection;
    render(heading, caption(table));
    render(buttons, barButtons(table));
    render(overlay, banner(table));
    log.showSeatChanges([...disclosures(connection, table.info), ...seatChanges(room)]);
    render(news, room.games > 1 && scoreSheet(table.presenter.frame?.room ?? room), standIns(room), watchers(room));
  }

  return { surface, boardRoot, coachTools, draw };
}

/** @param {import("../net/types.js").Room} room */
function standIns({ stand_ins: bots, status }) {
  const line = (/** @type {[string, string]} */ [bot, other]) =>
    h("p.notice", {}, t("web.table.stand-in", { bot: botName(bot), other: botName(other) }));
  return status === "playing" && Object.entries(bots).map(line);
}

/** @param {import("../net/types.js").Room} room */
function watchers({ spectators }) {
  return spectators > 0 && h("p.soft", {}, t("web.seat.watching", { n: spectators }));
}

/**
 * @param {Table} table
 * @returns {import("../boards/types.js").Host}
 */
function boardHost(table) {
  const { connection, presenter } = table;
  const shown = () => /** @type {Frame} */ (presenter.frame);
  return {
    ...basicHost(connection.room.game),
    settings: () => ({ ...settings(), pace: presenter.pace, mayTakeBack: mayTakeBack(presenter.frame) }),
    explain: (move) => connection.explain(shown(), move),
    play(move) {
      table.lastMover = shown().seat;
      return connection.play(shown(), move);
    },
  };
}

/** Against bots alone, an undo reaches past a draw anyway. @param {Frame | undefined} frame */
function mayTakeBack(frame) {
  return Boolean(frame?.room.can_undo && frame.room.seats.filter(({ kind }) => kind === "human").length > 1);
}

/** Opens the ending when a finished game comes to rest, and closes it when play goes on. @param {Table} table */
function endingFollower(table) {
  const { connection, info, feed } = table;
  /** @type {import("../ui/dialog.js").Dialog | undefined} */
  let dialog;
  let endedAt = -1;
  return (/** @type {Frame | null} */ frame) => {
    if (frame?.version === endedAt) return;
    dialog?.close();
    table.showEnding = null;
    if (!frame?.view.is_over) return;
    endedAt = frame.version;
    table.showEnding = () => {
      if (!dialog?.element.open) dialog = openEnding(connection, info, frame, feed.log(frame.seat));
    };
    table.showEnding();
  };
}

/**
 * Keep the clocks and the marks of absence by the players' names up to date. Answers a function that does it now.
 * @param {Connection} connection
 * @param {import("../boards/board.js").Board} board
 */
function keepNotes(connection, board) {
  let shown = "";
  const renew = () => {
    const notes = seatNotes(connection);
    shown = notes.join();
    board.setNotes(notes);
  };
  const check = () => seatNotes(connection).join() !== shown && renew();
  const timer = connection.room.clock ? setInterval(check, CLOCK_TICK_MS) : undefined;
  connection.signal.addEventListener("abort", () => clearInterval(timer));
  connection.on("change", check);
  // Drawing afresh also shows a setting that has changed.
  onSettings(renew, connection.signal);
  return renew;
}
