/**
 * Requests as docs/http.md describes them: to our own server, or on the static site to its worker.
 * They reject with an Error in the reader's words.
 */

import { IS_SITE } from "../address.js";
import { knows, say } from "../i18n.js";

/** @typedef {import("../i18n.js").Message} Message */

/**
 * @typedef {object} Request
 * @property {unknown} [body] sent as JSON, or as it is if it is a Blob
 * @property {string | null} [token] a seat's or the host's
 */

const PATIENCE_MS = 20_000;

/** @type {(path: string, request: RequestInit) => Promise<Response>} */
const send = IS_SITE
  ? async (path, request) => (await import("./site/link.js")).fetchHere(path, request)
  : (path, request) => fetch(path, request);

/** @param {Message} [reason] without one, the server did not answer */
export function failure(reason = { code: "web.error.unreachable" }) {
  return new Error(knows(reason.code) ? say(reason) : reason.code);
}

/**
 * The answer's JSON data, or its text if it is not JSON. The caller states its type.
 * @template T
 * @param {string} method
 * @param {string} path
 * @param {Request} [request]
 * @returns {Promise<T>}
 */
export async function call(method, path, { body, token } = {}) {
  const headers = new Headers();
  const signal = AbortSignal.timeout(PATIENCE_MS);
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (body !== undefined) headers.set("Content-Type", body instanceof Blob ? "text/plain" : "application/json");
  let response, data;
  try {
    response = await send(path, { method, headers, signal, body: body instanceof Blob ? body : JSON.stringify(body) });
    const text = await response.text();
    data = text && response.headers.get("Content-Type")?.includes("json") ? JSON.parse(text) : text;
  } catch {
    throw failure();
  }
  if (response.ok) return data;
  throw failure(data?.error ?? { code: "web.error.status", args: { status: response.status } });
}

/** @type {<T>(path: string, request?: Request) => Promise<T>} */
export const get = (path, request) => call("GET", path, request);

/** @type {<T>(path: string, body?: unknown) => Promise<T>} */
export const post = (path, body = {}) => call("POST", path, { body });

/**
 * The data of each server-sent event.
 * EventSource would hide why a request was refused, and would start again when the stream ends.
 * @template T
 * @param {string} path
 * @param {AbortSignal} signal
 * @returns {AsyncGenerator<T>}
 */
export async function* stream(path, signal) {
  const broken = () => Promise.reject(failure());
  const response = await send(path, { signal }).catch(broken);
  if (!response.ok || !response.body) throw failure((await response.json().catch(broken)).error);
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let pending = "";
  for (;;) {
    const { done, value } = await reader.read().catch(broken);
    if (done) return;
    const blocks = (pending + value).split("\n\n");
    pending = blocks.pop() ?? "";
    yield* blocks.map((block) => JSON.parse(block.slice("data: ".length)));
  }
}
