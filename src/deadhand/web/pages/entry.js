/**
 * Games played with real cards. `/enter/GAME` begins one, and `/enter/ID` goes on with one that this browser keeps,
 * which has the further pages `setup`, `replay` and `review`.
 */

import { BOARDS, createBoard, FIRST_GAME } from "../boards/index.js";
import { showMoves } from "../coach/entry/moves.js";
import { entryOf, playersIn, seatsOf } from "../coach/entry/shelf.js";
import { showStart } from "../coach/entry/start.js";
import { loadStyles } from "../dom.js";
import { setPlayers, t } from "../i18n.js";
import { fetchEntryReplay, fetchEntryReview } from "../net/entries.js";
import { Playback } from "../table/playback.js";
import { basicHost } from "../ui/board-host.js";
import { setTitle, stage } from "../ui/page.js";

/** @type {Map<string | undefined, (root: HTMLElement, id: string, signal: AbortSignal) => Promise<unknown>>} */
const PAGES = new Map([
  [undefined, showMoves],
  ["setup", (root, id, signal) => showStart(root, entryOf(id).game, id, signal)],
  ["replay", showReplay],
  ["review", showEntryReview],
]);

/**
 * @param {HTMLElement} root
 * @param {import("../router.js").Visit} visit
 */
export async function mount(root, { params: { id = FIRST_GAME, part }, signal }) {
  const show = PAGES.get(part);
  if (!show) throw new Error(t("web.error.no-page"));
  await loadStyles(new URL("../coach/entry/entry.css", import.meta.url));
  if (signal.aborted) return;
  setTitle(t("web.nav.enter"));
  await (BOARDS.has(id) ? showStart(root, id, null, signal) : show(root, id, signal));
}

/**
 * @param {HTMLElement} root
 * @param {string} id
 * @param {AbortSignal} signal
 */
async function showReplay(root, id, signal) {
  const entry = entryOf(id);
  const { names } = playersIn(entry);
  setPlayers(playersIn(entry));
  const styles = loadStyles(new URL("../styles/table.css", import.meta.url));
  const [positions] = await Promise.all([fetchEntryReplay(entry), styles]);
  if (signal.aborted) return;
  const { board: surface, side } = stage(root, t("web.replay.title"), `/enter/${id}`);
  const idle = { play: async () => {}, explain: async () => "" };
  const board = await createBoard(entry.game, surface, { ...basicHost(entry.game), ...idle });
  if (signal.aborted) return board.destroy();
  signal.addEventListener("abort", () => board.destroy());
  const { log, controls } = new Playback(board, positions, { names, kinds: names.map(() => "human") }, signal);
  side.classList.add("below", "replay-side");
  side.append(log.element, controls, log.announcer);
}

/**
 * @param {HTMLElement} root
 * @param {string} id
 * @param {AbortSignal} signal
 */
async function showEntryReview(root, id, signal) {
  const [entry, back] = [entryOf(id), `/enter/${id}`];
  setPlayers(playersIn(entry));
  const room = { id: "", game: entry.game, seats: seatsOf(entry), sheet: [], mine: [entry.seat] };
  const { runReview } = await import("../coach/review.js");
  await runReview(root, back, signal, async (onProgress) => {
    const review = await fetchEntryReview(entry, signal, onProgress);
    return { ...review, room: { ...review.room, ...room }, game_index: 0, back, key: `entry-${id}` };
  });
}
