/**
 * "Match me": which step of the matched bot suits this reader, in each game.
 *
 * `deadhand.matched` holds, by game and by room, the rooms that were begun here with "Match me". Each counts once, when
 * its ending is first shown, and the last to have counted gives the step. So two such logs merge by their union.
 */

import { createRoom } from "../net/rooms.js";
import { load, save } from "../storage.js";
import { MATCHED, stepKind, stepOf, TOP_STEP } from "../ui/players.js";

/** @typedef {import("../net/types.js").Room} Room */
/** @typedef {{at: number, from: number, to: number, result: number}} Counted `result` is 1, 0 or -1 */
/** @typedef {Record<string, {begun: number, counted?: Counted}>} Log */

const FIRST_STEP = 3;
const KEPT = 100;

const logs = () => load("matched", /** @type {Record<string, Log>} */ ({}));

/** @param {unknown} step */
const isStep = (step) => typeof step === "number" && stepOf(stepKind(step)) !== null;

/** @param {string} game @returns {Log} */
function logOf(game) {
  const isSound = (/** @type {Log[string] | null} */ room) =>
    Number.isFinite(room?.begun) &&
    (!room?.counted || (Number.isFinite(room.counted.at) && isStep(room.counted.from) && isStep(room.counted.to)));
  return Object.fromEntries(Object.entries(logs()[game] ?? {}).filter(([, room]) => isSound(room)));
}

/**
 * Games that were never finished do not push out those that counted.
 * @param {string} game
 * @param {Log} log
 */
function keep(game, log) {
  const inOrder = Object.entries(log).sort(([, a], [, b]) => (a.counted?.at ?? a.begun) - (b.counted?.at ?? b.begun));
  const newest = (/** @type {boolean} */ isCounted) =>
    inOrder.filter(([, room]) => Boolean(room.counted) === isCounted).slice(-KEPT);
  save("matched", { ...logs(), [game]: Object.fromEntries([...newest(true), ...newest(false)]) });
}

/** @param {string} game */
function countedIn(game) {
  return Object.values(logOf(game))
    .flatMap((room) => room.counted ?? [])
    .sort((a, b) => a.at - b.at);
}

/** The steps that the reader has stood on, oldest first. The last is the present one. @param {string} game */
export function climbOf(game) {
  const counted = countedIn(game);
  return [counted[0]?.from ?? FIRST_STEP, ...counted.map(({ to }) => to)];
}

/** @param {string} game */
export function stepNow(game) {
  return climbOf(game).at(-1) ?? FIRST_STEP;
}

/**
 * `createRoom`, where a seat may also be "matched". Only a game that the reader plays alone with bots will count.
 * @param {import("../net/types.js").RoomRequest} request
 * @param {{seat: number, name: string}[]} people
 */
export async function startRoom(request, people) {
  const { game, seats } = request;
  const kinds = seats.map((kind) => (kind === MATCHED ? stepKind(stepNow(game)) : kind));
  const id = await createRoom({ ...request, seats: kinds }, people);
  const isAlone = people.length === 1 && seats.filter((kind) => kind === "human").length === 1;
  if (isAlone && seats.includes(MATCHED)) keep(game, { ...logOf(game), [id]: { begun: Date.now() } });
  return id;
}

/**
 * Count a room that is over, unless that has been done. Answers null if it is no game of "Match me" begun here.
 * @param {Room} room
 * @param {number[]} mine
 * @returns {Counted | null}
 */
export function count(room, mine) {
  const log = logOf(room.game);
  const entry = log[room.id];
  const played = room.seats.map(({ kind }) => stepOf(kind)).find((step) => step !== null);
  const result = resultOf(room, mine);
  if (!entry || !played || result === null) return null;
  if (entry.counted) return entry.counted;
  const from = stepNow(room.game);
  // An older game may end late: beating a lower step says nothing new, and nor does losing to a higher one.
  const to = result * (played - from) >= 0 && isStep(from + result) ? from + result : from;
  const at = Math.max(Date.now(), (countedIn(room.game).at(-1)?.at ?? 0) + 1);
  keep(room.game, { ...log, [room.id]: { ...entry, counted: { at, from, to, result } } });
  return { at, from, to, result };
}

/**
 * 1 for a win, or for ending above more of the matched bots than below; -1 for the opposite, or for giving up.
 * @param {Room} room
 * @param {number[]} mine
 */
export function resultOf({ outcome, seats }, [seat, ...others]) {
  if (!outcome || seat === undefined || others.length) return null;
  const own = outcome.results[seat];
  if (own === "won") return 1;
  if (own !== "lost" && own !== "shared") return -1;
  const rank = (/** @type {number} */ at) =>
    ["won", "shared"].includes(outcome.results[at] ?? "") ? Number.MAX_SAFE_INTEGER : (outcome.scores[at] ?? 0);
  const leads = seats.map(({ kind }, at) => (stepOf(kind) ? Math.sign(rank(seat) - rank(at)) : 0));
  return Math.sign(leads.reduce((sum, lead) => sum + lead));
}

/** Whether the reader has beaten the top step. @param {Counted} counted */
export function isSummit({ from, result }) {
  return from === TOP_STEP && result > 0;
}

/**
 * The same table again, at the present step and with the next seat to start. Answers the room's id.
 * @param {Room} room
 * @param {number} seat the reader's
 */
export function playAgain({ game, seats, options, games, clock, hints }, seat) {
  const kinds = seats.map(({ kind }, at) => (at === seat ? "human" : stepOf(kind) ? MATCHED : kind));
  const first = (Number(options.first) + 1) % seats.length;
  const request = { game, seats: kinds, options: { ...options, first }, games, clock, hints };
  return startRoom(request, [{ seat, name: seats[seat]?.name ?? "" }]);
}
