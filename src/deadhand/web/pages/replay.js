/**
 * A finished game, move by move. `?game=2` picks a game of a match and `?seat=1` a hand, both counted from 1.
 * `?move=30` begins after that move.
 */

import { noteInAddress } from "../address.js";
import { createBoard } from "../boards/index.js";
import { analyseView } from "../coach/analysis/open.js";
import { h, loadStyles, render } from "../dom.js";
import { say, setPlayers, t } from "../i18n.js";
import { gameInfo, serverInfo } from "../net/info.js";
import { fetchReplay, lookAt } from "../net/rooms.js";
import { navigate } from "../router.js";
import { Playback } from "../table/playback.js";
import { basicHost } from "../ui/board-host.js";
import { button, field, iconButton, select } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { stage } from "../ui/page.js";
import { playersOf, seatKinds } from "../ui/players.js";
import { exportRecord, linkBox, publicUrl } from "../ui/share.js";

/** @typedef {import("../net/types.js").Replay & {seat: number}} Replay */

/**
 * @param {HTMLElement} root
 * @param {import("../router.js").Visit} visit
 */
export async function mount(root, { params: { room: id = "" }, query, signal }) {
  const styles = loadStyles(new URL("../styles/table.css", import.meta.url));
  const [replay, info] = await Promise.all([chosenReplay(id, query), serverInfo(), styles]);
  if (signal.aborted) return;
  const { room, positions } = replay;
  const players = playersOf(room, room.mine);
  setPlayers(players);

  const title = `${t("web.replay.title")} · ${t(`game.name.${room.game}`)}`;
  const { tools, board: surface, side } = stage(root, title, "/games");
  const idle = { play: async () => {}, explain: async () => "" };
  const board = await createBoard(room.game, surface, { ...basicHost(room.game), ...idle });
  if (signal.aborted) return board.destroy();
  signal.addEventListener("abort", () => board.destroy());

  const start = Number(/^\d+$/.exec(query.get("move") ?? "")?.[0] ?? 0);
  const playback = new Playback(board, positions, { names: players.names, kinds: seatKinds(room) }, signal, start);
  render(
    tools,
    iconButton("grid", t("editor.open"), () => analyse(replay, playback.place), { name: "analyse" }),
    iconButton("menu", t("web.table.menu"), () => openChoices(replay, info, playback), { name: "menu" }),
  );
  side.classList.add("below", "replay-side");
  side.append(playback.log.element, playback.controls, playback.log.announcer);
}

/**
 * Analyse a position as the seat to act saw it, whichever hand is on show.
 * @param {Replay} replay
 * @param {number} place
 */
async function analyse(replay, place) {
  noteInAddress({ move: place });
  const mover = replay.positions[place]?.view.to_act ?? replay.seat;
  const { positions } = mover === replay.seat ? replay : await fetchReplay(replay.room.id, mover, replay.game_index);
  const view = positions[place]?.view;
  if (view) await analyseView(view);
}

/**
 * @param {string} id
 * @param {URLSearchParams} query
 * @returns {Promise<Replay>}
 */
async function chosenReplay(id, query) {
  const fromOne = (/** @type {string} */ name) =>
    /^[1-9]\d?$/.test(query.get(name) ?? "") ? Number(query.get(name)) - 1 : null;
  const [seat, game] = [fromOne("seat") ?? (await lookAt(id)).mine[0] ?? 0, fromOne("game")];
  return { ...(await fetchReplay(id, seat, game)), seat };
}

/**
 * @param {Replay} replay
 * @param {import("../net/types.js").Info} info
 * @param {Playback} playback
 */
function openChoices({ room, game_index: index, seat }, info, playback) {
  const path = (/** @type {number} */ game, /** @type {number} */ hand) =>
    `/r/${room.id}/replay?game=${game + 1}&seat=${hand + 1}&move=${game === index ? playback.place : 0}`;
  const show = (/** @type {number} */ game, /** @type {number} */ hand) =>
    navigate(path(game, hand), { replace: true });
  /** @type {[number, string][]} */
  const games = room.outcomes.map(({ cause, scores, words }, game) => [
    game,
    `${game + 1} (${cause === "played" ? scores.join("–") : say(words)})`,
  ]);
  const hands = select([...playersOf(room, []).names.entries()], seat, (hand) => show(index, hand));
  openDialog(t("web.replay.title"), [
    games.length > 1 &&
      field(
        t("web.sheet.game"),
        select(games, index, (game) => show(game, seat)),
      ),
    gameInfo(info, room.game).secret_hands && field(t("web.replay.hand"), hands),
    !info.site && linkBox(t("web.replay.link"), publicUrl(info, path(index, seat))),
    h(
      "div.row",
      {},
      room.status === "over" && button(t("web.ending.review"), `/review/${room.id}`, { icon: "chart" }),
      room.status === "over" && button(t("web.games.export"), () => exportRecord(room), { icon: "download" }),
      button(t("web.replay.table"), `/r/${room.id}`, { icon: "cards" }),
    ),
  ]);
}
