/** This tab's two Python workers, each started when it is first needed. site/worker/ says what they do. */

import { connect } from "./calls.js";
import { fetchPacks } from "./files.js";
import { changeState, state } from "./state.js";

/** @typedef {"desk" | "thinker"} Role */

const PACKS = { desk: ["wasm", "stdlib", "deadhand"], thinker: ["wasm", "stdlib", "deadhand", "bots"] };

/** @type {Partial<Record<Role, Promise<import("./calls.js").Call>>>} */
const workers = {};
/** @type {Set<Role>} */
const running = new Set();
const otherTabs = new BroadcastChannel("deadhand");

/** What the desk may call. */
const OFFERED = {
  thinker: (/** @type {string} */ message) => send("thinker", message),
  page(/** @type {string} */ message) {
    const [kind, detail] = JSON.parse(message);
    if (kind === "change") otherTabs.postMessage(detail);
    changeState({ fault: kind === "fault" ? detail : null });
    return "null";
  },
};

otherTabs.onmessage = (/** @type {MessageEvent} */ news) => running.has("desk") && askDesk("change", news.data);
document.addEventListener("visibilitychange", () => running.has("desk") && askDesk("show", !document.hidden));

/**
 * Call a method of site/worker/desk.py.
 * @param {string} method
 * @param {unknown[]} args
 */
export async function askDesk(method, ...args) {
  return JSON.parse(await send("desk", JSON.stringify([method, ...args])));
}

/** @param {Role} role */
export function started(role) {
  return (workers[role] ??= start(role));
}

/**
 * @param {Role} role
 * @param {string} message
 * @returns {Promise<string>}
 */
async function send(role, message) {
  if (!running.has(role)) {
    changeState({ waiting: state.waiting + 1 });
    await started(role).finally(() => changeState({ waiting: state.waiting - 1 }));
  }
  return (await started(role))("handle", message);
}

/** @param {Role} role */
async function start(role) {
  /** @type {Worker | undefined} */
  let worker;
  try {
    if (!["WebAssembly", "Worker", "DecompressionStream"].every((name) => name in globalThis)) {
      throw new Error("site.error.too-old");
    }
    const packs = await fetchPacks(PACKS[role]);
    worker = new Worker(new URL("worker.js", import.meta.url), { type: "module", name: role });
    const call = connect(worker, OFFERED);
    await call("start", role, packs);
    running.add(role);
    if (role === "desk") call("handle", JSON.stringify(["show", !document.hidden]));
    return call;
  } catch (error) {
    worker?.terminate();
    const fault = reasonOf(error);
    if (fault.code !== "site.error.too-old") delete workers[role];
    changeState({ fault });
    throw error;
  }
}

/** Why a worker failed, as a message. One that we can name has its code in its text. @param {unknown} error */
export function reasonOf(error) {
  const code = /site\.error\.[\w-]+/.exec(String(error))?.[0];
  if (!code) console.error(error);
  return { code: code ?? "site.error.stopped" };
}
