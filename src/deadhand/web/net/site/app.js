/** The site as an app: kept for use offline, installed, updated, backed up. */

import { t } from "../../i18n.js";
import { everything, mergeIn } from "../../storage.js";
import { get, post } from "../http.js";
import { askToKeep, canKeep, keepEverything, ROOT } from "./files.js";
import { changeState, state } from "./state.js";
import { started } from "./workers.js";

const BACKUP_MB = 50;

/** @type {ServiceWorkerRegistration | undefined} */
let registration;

addEventListener("beforeinstallprompt", (/** @type {Event & {prompt?: () => unknown}} */ offer) => {
  offer.preventDefault();
  const install = () => {
    changeState({ install: null });
    return offer.prompt?.();
  };
  changeState({ install });
});

/** Wait for Python without showing that anyone waits. A failure has noted its own fault. */
export function hasStarted() {
  return started("desk").then(
    () => true,
    () => false,
  );
}

/** Start Python, and then fetch all the rest. */
export async function prepare() {
  navigator.storage?.persisted().then((isKept) => changeState({ isKept }));
  await hasStarted();
  changeState({ offline: await keepOffline().catch(() => /** @type {const} */ ("unable")) });
  // A connection that is lost in the last step fails it, where a download would have waited.
  if (state.offline !== "ready") addEventListener("online", prepare, { once: true });
}

/** @returns {Promise<typeof state.offline>} */
async function keepOffline() {
  if (!navigator.serviceWorker || !(await canKeep())) return "unable";
  if (!(await keepEverything())) return "full";
  const known = await navigator.serviceWorker.getRegistration(ROOT);
  registration =
    known?.scope === ROOT.href ? known : await navigator.serviceWorker.register(`${ROOT}service-worker.js`);
  watchForUpdates(registration);
  const first = registration.active ?? registration.installing ?? registration.waiting;
  while (first && first.state !== "activated") {
    if (first.state === "redundant") return "unable";
    await new Promise((resolve) => first.addEventListener("statechange", resolve, { once: true }));
  }
  return "ready";
}

/** @param {ServiceWorkerRegistration} own */
function watchForUpdates(own) {
  const note = () => changeState({ hasUpdate: Boolean(own.waiting && own.active) });
  const follow = () => own.installing?.addEventListener("statechange", note);
  const look = () => navigator.onLine && !document.hidden && own.update().catch(() => {});
  own.addEventListener("updatefound", follow);
  document.addEventListener("visibilitychange", look);
  follow();
  note();
  if (navigator.serviceWorker.controller) look();
}

/** Change to the new build, unless another tab is using the old one. */
export async function update() {
  const { port1, port2 } = new MessageChannel();
  const waiting = registration?.waiting;
  if (!waiting) return location.reload();
  waiting.addEventListener("statechange", () => waiting.state === "activated" && location.reload());
  waiting.postMessage("take over", [port2]);
  const { data: agreed } = await new Promise((resolve) => (port1.onmessage = resolve));
  if (!agreed) throw new Error(t("site.app.other-tabs"));
}

/** The text of a file with every game, the settings and the progress. */
export async function backUp() {
  const browser = { ...everything(), "front-page": undefined };
  return JSON.stringify({ .../** @type {object} */ (await get("/api/backup")), browser });
}

/** Answers how many games it added or brought forward. @param {File} file */
export async function restore(file) {
  if (file.size > BACKUP_MB * 1e6) throw new Error(t("site.backup.too-big", { limit: BACKUP_MB }));
  /** @type {{restored: number, browser: Record<string, unknown>}} */
  const { restored, browser } = await post("/api/backup", file);
  mergeIn(browser);
  askToKeep();
  return restored;
}
