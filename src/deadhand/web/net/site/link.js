/** The rooms in a worker, behind the faces of `fetch` and of a room's socket. */

import { askToKeep, BUILD, contents } from "./files.js";
import { changeState } from "./state.js";
import { askDesk, reasonOf } from "./workers.js";

/** @typedef {{news: (news: import("../types.js").News) => void, lost: () => void, gone: () => void}} Listener */

/**
 * Like `fetch`, for a path of docs/http.md. It has no time limit, since it may wait for a download.
 * @param {string} path
 * @param {RequestInit} request
 */
export async function fetchHere(path, { method = "GET", headers, body, signal }) {
  if (method === "GET" && (await contents()).answers.includes(path)) return fetch(new URL(`.${path}.json`, BUILD));
  const token = new Headers(headers).get("Authorization")?.replace("Bearer ", "");
  if (method === "POST" && path.endsWith("/moves")) askToKeep();
  const reply = await ask("request", { method, path, token, body: await base64(body) });
  if (reply.stream) return new Response(events(reply.stream, signal));
  const isText = typeof reply.data === "string";
  const type = { "Content-Type": isText ? "text/plain" : "application/json" };
  return new Response(isText ? reply.data : JSON.stringify(reply.data), { status: reply.status, headers: type });
}

/** A room's news, with the interface of socket.js. This line cannot drop. */
export class WorkerSocket {
  /**
   * @param {string} id
   * @param {string[]} tokens
   * @param {Listener} listener
   * @param {AbortSignal} signal
   */
  constructor(id, tokens, listener, signal) {
    follow(id, { tokens }, listener, signal);
  }

  check() {}
}

/**
 * @param {string} id
 * @param {object} hello
 * @param {Listener} listener
 * @param {AbortSignal} signal
 */
async function follow(id, hello, listener, signal) {
  let reply = await ask("watch", id, hello);
  const { stream } = reply;
  signal.addEventListener("abort", () => stream && ask("close", stream));
  while (stream && !signal.aborted) {
    reply = await ask("pull", stream);
    if (signal.aborted || reply.status !== 200) break;
    listener.news(reply.data);
  }
  if (stream) ask("close", stream);
  if (signal.aborted) return;
  if (reply.status === 404) return listener.gone();
  changeState({ fault: reply.data.error });
  listener.lost();
}

/**
 * Server-sent events, each worked out only when it is read.
 * @param {number} stream
 * @param {RequestInit["signal"]} signal
 */
function events(stream, signal) {
  const close = () => ask("close", stream);
  if (signal?.aborted) close();
  signal?.addEventListener("abort", close);
  /** @type {UnderlyingDefaultSource<Uint8Array>} */
  const source = {
    async pull(controller) {
      const { status, data } = await ask("pull", stream);
      const event = status === 200 ? data : { type: "error", ...data };
      if (event) controller.enqueue(new TextEncoder().encode(`data: ${JSON.stringify(event)}\n\n`));
      else controller.close();
      if (!event || status !== 200) close();
    },
    cancel: close,
  };
  return new ReadableStream(source);
}

/** @type {typeof askDesk} */
function ask(method, ...args) {
  return askDesk(method, ...args).catch((error) => ({ status: 500, data: { error: reasonOf(error) } }));
}

/** @param {RequestInit["body"]} body */
async function base64(body) {
  if (!body) return "";
  const [reader, blob] = [new FileReader(), await new Response(body).blob()];
  await new Promise((onload, onerror) => Object.assign(reader, { onload, onerror }).readAsDataURL(blob));
  return String(reader.result).split(";base64,")[1] ?? "";
}
