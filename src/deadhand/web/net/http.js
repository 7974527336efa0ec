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
 * @property {boolean} [once] do not send it again if the answer is lost
 */

const PATIENCE_MS = 20_000;
/** The pauses before a change is sent again. Its key tells the server that it is the same one. */
const RESEND_AFTER_MS = [300, 1500];

/** @type {(path: string, request: RequestInit) => Promise<Response>} */
const send = IS_SITE
  ? async (path, request) => (await import("./site/link.js")).fetchHere(path, request)
  : (path, request) => fetch(path, request);

/** @type {() => Promise<boolean>} */
let askForWord = async () => false;

/** @param {typeof askForWord} ask answers whether the player has now given the club word */
export function onWordNeeded(ask) {
  askForWord = ask;
}

/** @param {Message} [reason] without one, the server did not answer */
export function failure(reason = { code: "web.error.unreachable" }) {
  return new Error(knows(reason.code) ? say(reason) : reason.code);
}

/**
 * The answer's JSON data, or its text if it is not JSON. The caller states its type. A refusal has a `status`.
 * @template T
 * @param {string} method
 * @param {string} path
 * @param {Request} [request]
 * @returns {Promise<T>}
 */
export async function call(method, path, { body, token, once } = {}) {
  const headers = new Headers();
  const signal = AbortSignal.timeout(PATIENCE_MS);
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (body !== undefined) headers.set("Content-Type", body instanceof Blob ? "text/plain" : "application/json");
  const pauses = method === "GET" || once ? [] : [...RESEND_AFTER_MS];
  if (pauses.length)
    headers.set("Idempotency-Key", crypto.getRandomValues(new Uint32Array(5)).join("-").padEnd(16, "-"));
  const request = { method, headers, signal, body: body instanceof Blob ? body : JSON.stringify(body) };
  for (let isRepeat = false; ; isRepeat = true) {
    const answer = await exchange(path, request).catch(() => null);
    // What the first sending has erased is not found by the second.
    if (answer?.ok || (isRepeat && method === "DELETE" && answer?.status === 404)) return answer.data;
    if (answer?.data?.error?.code === "operator.word.needed" && (await askForWord()))
      return call(method, path, { body, token, once });
    if (answer) {
      const { status, data } = answer;
      throw Object.assign(failure(data?.error ?? { code: "web.error.status", args: { status } }), { status });
    }
    if (!pauses.length || signal.aborted) throw failure();
    await new Promise((resolve) => setTimeout(resolve, pauses.shift()));
  }
}

/**
 * @param {string} path
 * @param {RequestInit} request
 */
async function exchange(path, request) {
  const response = await send(path, request);
  const text = await response.text();
  const data = text && response.headers.get("Content-Type")?.includes("json") ? JSON.parse(text) : text;
  return { ok: response.ok, status: response.status, data };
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
 * @param {object} [body] makes it a POST
 * @returns {AsyncGenerator<T>}
 */
export async function* stream(path, signal, body) {
  const broken = () => Promise.reject(failure());
  const posted = body && {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  };
  const response = await send(path, { signal, ...posted }).catch(broken);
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
