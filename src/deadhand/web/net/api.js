/** Requests to our own server. docs/http.md describes the routes. */

import { knows, say, t } from "../i18n.js";

const PATIENCE_MS = 20_000;

/** A refusal or a failure, already in the reader's words. `status` is 0 when the server did not answer. */
export class ApiError extends Error {
  /**
   * @param {number} status
   * @param {import("../i18n.js").Message} reason
   */
  constructor(status, reason) {
    super(knows(reason.code) ? say(reason) : reason.code);
    this.status = status;
    this.reason = reason;
  }
}

/**
 * @typedef {object} Request
 * @property {unknown} [body] sent as JSON, or as it is if it is a Blob
 * @property {string | null} [token] a seat's or the host's
 * @property {AbortSignal} [signal]
 */

/**
 * The answer's JSON data, or its text if it is not JSON. Rejects with an ApiError.
 * @param {string} method
 * @param {string} path
 * @param {Request} [request]
 * @returns {Promise<any>}
 */
export async function call(method, path, { body, token, signal = AbortSignal.timeout(PATIENCE_MS) } = {}) {
  const headers = new Headers();
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (body !== undefined) headers.set("Content-Type", body instanceof Blob ? "text/plain" : "application/json");
  let response, data;
  try {
    response = await fetch(path, { method, headers, signal, body: body instanceof Blob ? body : JSON.stringify(body) });
    const text = await response.text();
    data = text && response.headers.get("Content-Type")?.includes("json") ? JSON.parse(text) : text;
  } catch {
    throw new ApiError(0, { code: "web.error.unreachable" });
  }
  if (response.ok) return data;
  throw new ApiError(response.status, data?.error ?? { code: "web.error.status", args: { status: response.status } });
}

/**
 * @param {string} path
 * @param {Request} [request]
 */
export function get(path, request) {
  return call("GET", path, request);
}

/**
 * @param {string} path
 * @param {unknown} [body]
 * @param {Request} [request]
 */
export function post(path, body = {}, request = {}) {
  return call("POST", path, { ...request, body });
}

/** What to tell the reader about anything that was thrown. @param {unknown} error */
export function wordsOf(error) {
  return error instanceof Error ? error.message : t("web.error.unreachable");
}
