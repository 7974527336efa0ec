/** The site's files: fetched once, with progress, through any interruption, into the service worker's cache. */

import { changeState, state } from "./state.js";

/** @typedef {[path: string, size: number, integrity?: string]} File */
/** @typedef {{answers: string[], packs: Record<string, File[]>, own: File[], beside: File[]}} Contents */

/** This build's folder, and the site's. */
export const BUILD = new URL("../../", import.meta.url);
export const ROOT = new URL("../", BUILD);

const AT_ONCE = 4;
const RETRY_MS = 2000;
/** A piece takes this long at 2 kB/s on each line, so only a dead connection is given up. */
const PATIENCE_MS = 130_000;

/** There is none over plain HTTP, nor in some private windows. */
const cache = globalThis.caches?.open(`deadhand ${ROOT.pathname}`).catch(() => undefined);
/** @type {Promise<Contents> | undefined} */
let listed;
let hasAsked = false;
/** @type {Map<string, Promise<Blob>>} */
const underWay = new Map();

export function contents() {
  return (listed ??= fetch(new URL("contents.json", BUILD))
    .then((response) => response.json())
    .catch((error) => {
      listed = undefined;
      throw error;
    }));
}

/**
 * Some of the large files, each put together from its pieces.
 * @param {string[]} names
 */
export async function fetchPacks(names) {
  const { packs } = await contents();
  const pieces = names.flatMap((name) => packs[name] ?? []);
  const blobs = await fetchAll(pieces);
  return Object.fromEntries(names.map((name) => [name, new Blob(blobs.splice(0, packs[name]?.length))]));
}

/** Fetch whatever is not yet kept. Answers whether all of it now is. */
export async function keepEverything() {
  const { packs, own, beside } = await contents();
  const inBuild = [...own, ["contents.json", 0], ["page.txt", 0]].map(([path, size]) => [`${BUILD}${path}`, size]);
  const all = /** @type {File[]} */ ([...Object.values(packs).flat(), ...inBuild, ...beside]);
  await fetchAll(await missing(all));
  return !(await missing(all)).length;
}

/** Ask the browser never to clear the store. Firefox asks the reader, so this waits until there is a game to keep. */
export function askToKeep() {
  if (!hasAsked) navigator.storage?.persist().then((isKept) => changeState({ isKept }));
  hasAsked = true;
}

export async function canKeep() {
  return Boolean(await cache);
}

/** @param {File[]} files */
async function missing(files) {
  const kept = new Set((await (await cache)?.keys())?.map(({ url }) => url));
  return files.filter(([path]) => !kept.has(new URL(path, ROOT).href));
}

/** @param {File[]} files */
async function fetchAll(files) {
  const fresh = new Set(await missing(files));
  /** @type {Blob[]} */
  const blobs = [];
  let left = [...fresh].reduce((sum, [, size]) => sum + size, 0);
  changeState({ total: state.total + left });
  const queue = files.entries();
  const line = async () => {
    for (const [index, file] of queue) {
      blobs[index] = await once(file);
      if (!fresh.has(file)) continue;
      left -= file[1];
      changeState({ done: state.done + file[1] });
    }
  };
  const lines = await Promise.allSettled(Array.from({ length: AT_ONCE }, line));
  changeState(state.done + left < state.total ? { total: state.total - left } : { done: 0, total: 0 });
  for (const each of lines) if (each.status === "rejected") throw each.reason;
  return blobs;
}

/** @param {File} file */
function once(file) {
  const blob = underWay.get(file[0]) ?? obtain(file).finally(() => underWay.delete(file[0]));
  underWay.set(file[0], blob);
  return blob;
}

/** @param {File} file */
async function obtain([path, , integrity]) {
  const url = new URL(path, ROOT);
  const kept = await (await cache)?.match(url);
  if (kept) return kept.blob();
  for (let tries = 0; ; tries++) {
    const how = {
      signal: AbortSignal.timeout(PATIENCE_MS),
      cache: /** @type {RequestCache} */ (tries ? "reload" : "default"),
    };
    const response = await fetch(url, how).catch(() => null);
    // Some hosts answer with their front page for a file that they lack.
    const isPage = response?.ok && response.headers.get("Content-Type")?.startsWith("text/html");
    if (isPage || response?.status === 404) throw new Error("site.error.replaced");
    const blob = response?.ok && (await response.blob().catch(() => null));
    const isWhole = blob && (await matches(blob, integrity));
    changeState({ stalled: !isWhole });
    if (isWhole) {
      // Without room for it the site still works, online.
      await (await cache)?.put(url, new Response(blob, { headers: { "Content-Type": blob.type } })).catch(() => {});
      return blob;
    }
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

/**
 * Checked here, because `fetch` would not tell a wrong hash, or a missing file, from a lost connection.
 * Over plain HTTP there is no `subtle`, but nothing is kept there either, and gzip has its own check.
 * @param {Blob} blob
 * @param {string} [integrity]
 */
async function matches(blob, integrity) {
  if (!integrity || !crypto.subtle) return true;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await blob.arrayBuffer()));
  return integrity === `sha256-${btoa(String.fromCharCode(...digest))}`;
}
