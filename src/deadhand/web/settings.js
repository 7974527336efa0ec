/** The reader's preferences, kept in this browser. */

import { load, save } from "./storage.js";

const DEFAULTS = {
  name: "",
  /** A key of LANGUAGES, or "auto" to follow the browser. */
  language: "auto",
  /** "light", "dark", or "auto" to follow the system. */
  theme: "auto",
  /** Multiplies the length of every animation; 0 switches them off. */
  pace: 1,
  sound: false,
  autoForced: true,
  autoClaim: false,
  bustChance: false,
};

/** @typedef {typeof DEFAULTS} Settings */

const changes = new EventTarget();

/** @returns {Settings} */
export function settings() {
  const usual = /** @type {Record<string, unknown>} */ (DEFAULTS);
  const sound = Object.entries(load("settings", {})).filter(([key, value]) => typeof value === typeof usual[key]);
  return { ...DEFAULTS, ...Object.fromEntries(sound) };
}

/** @param {Partial<Settings>} changed */
export function changeSettings(changed) {
  save("settings", { ...load("settings", {}), ...changed });
  changes.dispatchEvent(new Event("change"));
}

/**
 * Call `listener` after each change, until `signal` aborts.
 * @param {() => unknown} listener
 * @param {AbortSignal} [signal]
 */
export function onSettings(listener, signal) {
  changes.addEventListener("change", listener, { signal });
}
