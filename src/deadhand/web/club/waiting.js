/**
 * The reader's wait for a game. It goes on while they are on its page, or in the game against a bot that they began
 * there, and pauses while the page is out of sight. Going anywhere else ends it.
 */

import { here } from "../address.js";
import { t } from "../i18n.js";
import { beginWaiting, keepWaiting, stopWaiting } from "../net/club.js";
import { navigate } from "../router.js";
import { playSound } from "../sound.js";
import { toast } from "../ui/toast.js";

/** @typedef {import("../net/club.js").Wish} Wish */

const CALL_MS = 1500;
const PICKED_CALL_MS = 400;

/**
 * @typedef {object} Wait
 * @property {Wish} wish
 * @property {import("../net/club.js").Waiter[]} others
 * @property {"waiting" | "picked" | "offline"} status
 * @property {string} [meanwhile] the room of the game against a bot
 */

/** @type {Wait | null} */
let wait = null;
const changes = new EventTarget();

export function currentWait() {
  return wait;
}

/**
 * @param {() => unknown} listener
 * @param {AbortSignal} signal
 */
export function onWait(listener, signal) {
  changes.addEventListener("change", listener, { signal });
}

/**
 * @param {Wish} wish
 * @param {string} name for someone who is no member yet
 */
export async function startWait(wish, name) {
  await beginWaiting(wish, name);
  keepCalling((wait = { wish, others: [], status: "waiting", meanwhile: wait?.meanwhile }));
}

/** Someone who was dealt in just before is taken to their table, where others wait for them. */
export async function endWait() {
  settle(null);
  const { room } = await stopWaiting();
  if (room) settle(room);
}

/** @param {Wait} own */
async function keepCalling(own) {
  while (wait === own) {
    const { path } = here();
    // Should this fail, the server takes the silence for an answer.
    if (!path.startsWith("/club/find") && path !== `/r/${own.meanwhile}`) return endWait().catch(() => {});
    if (!document.hidden) {
      const answer = await keepWaiting().catch(() => null);
      if (wait !== own) return;
      if (answer?.status === "idle" || answer?.status === "dealt") return settle(answer.room);
      own.status = answer?.status ?? "offline";
      own.others = answer?.waiting.filter((each) => !each.is_own) ?? [];
      changes.dispatchEvent(new Event("change"));
    }
    await new Promise((resolve) => setTimeout(resolve, own.status === "picked" ? PICKED_CALL_MS : CALL_MS));
  }
}

/** @param {string | null} room */
function settle(room) {
  wait = null;
  changes.dispatchEvent(new Event("change"));
  if (!room) return;
  navigate(`/r/${room}`);
  toast(t("club.find.found"));
  playSound("turn");
}
