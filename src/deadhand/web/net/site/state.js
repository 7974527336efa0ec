/** How the site stands on this device, for the pages that show it. */

const changes = new EventTarget();

export const state = {
  /** Bytes of the downloads under way. */
  done: 0,
  total: 0,
  /** Whether the last try at one of them failed. */
  stalled: false,
  /** How many requests or bots are waiting for a worker to start. */
  waiting: 0,
  offline: /** @type {"checking" | "ready" | "unable" | "full"} */ ("checking"),
  /** Whether a new build is complete, and waits to take over. */
  hasUpdate: false,
  /** Whether the browser has promised not to clear the store. */
  isKept: false,
  /** Shows the browser's own offer to install the app, where there is one. */
  install: /** @type {(() => unknown) | null} */ (null),
  /** The last failure that no request would show. */
  fault: /** @type {import("../types.js").Message | null} */ (null),
};

/** @param {Partial<typeof state>} changed */
export function changeState(changed) {
  Object.assign(state, changed);
  changes.dispatchEvent(new Event("change"));
}

/**
 * @param {() => unknown} listener
 * @param {AbortSignal} [signal]
 */
export function onState(listener, signal) {
  changes.addEventListener("change", listener, { signal });
}
