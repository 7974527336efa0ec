/** A socket that mends itself after a dropped network, a sleeping phone or a restarted server. */

import { IS_SITE } from "../address.js";

const PING_EVERY_MS = 20_000;
const ANSWER_WITHIN_MS = 6000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4000;
const NOT_FOUND = 4404;

/**
 * @typedef {object} Listener
 * @property {(news: import("./types.js").News) => void} news
 * @property {() => void} lost the connection has dropped, and is being tried again
 * @property {() => void} gone the room is unknown or erased
 */

export class ServerSocket {
  /** @type {WebSocket | undefined} */
  #socket;
  #failures = 0;
  /** Runs out when an answer is overdue, or when it is time to try again. */
  #timer = 0;
  #address;
  #hello;
  #listener;

  /**
   * @param {string} path
   * @param {object} hello the first frame
   * @param {Listener} listener
   * @param {AbortSignal} signal closes it for good
   */
  constructor(path, hello, listener, signal) {
    this.#address = `${location.origin.replace(/^http/, "ws")}${path}`;
    this.#hello = hello;
    this.#listener = listener;
    if (signal.aborted) return;
    const pings = setInterval(() => this.#socket && this.check(), PING_EVERY_MS);
    document.addEventListener("visibilitychange", () => document.hidden || this.check(), { signal });
    addEventListener("online", () => this.check(), { signal });
    addEventListener("offline", () => this.#fail(), { signal });
    signal.addEventListener("abort", () => {
      clearInterval(pings);
      this.#drop();
    });
    this.#connect();
  }

  /** Make sure that the line is alive: a socket can die without a word. */
  check() {
    if (!this.#socket) {
      this.#connect();
    } else if (this.#socket.readyState === WebSocket.OPEN) {
      this.#socket.send(JSON.stringify({ type: "ping" }));
      this.#after(ANSWER_WITHIN_MS, () => this.#fail());
    }
  }

  #connect() {
    const socket = (this.#socket = new WebSocket(this.#address));
    this.#after(ANSWER_WITHIN_MS * (1 + Math.min(this.#failures, 2)), () => this.#fail());
    socket.onopen = () => socket.send(JSON.stringify(this.#hello));
    socket.onclose = ({ code }) => (code === NOT_FOUND ? this.#listener.gone() : this.#fail());
    socket.onmessage = ({ data }) => {
      /** @type {import("./types.js").News} */
      const news = JSON.parse(data);
      clearTimeout(this.#timer);
      if (news.type === "state") this.#failures = 0;
      this.#listener.news(news);
    };
  }

  #fail() {
    this.#drop();
    // The random part keeps a restarted server from being met by every player at once.
    const pause = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, LONGEST_RETRY_MS) * (0.5 + Math.random() / 2);
    this.#after(pause, () => this.#connect());
    this.#listener.lost();
  }

  #drop() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
    this.#socket = undefined;
  }

  /**
   * @param {number} milliseconds
   * @param {() => void} action
   */
  #after(milliseconds, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, milliseconds);
  }
}

class ServerRoomSocket extends ServerSocket {
  /**
   * @param {string} id
   * @param {string[]} tokens
   * @param {Listener} listener
   * @param {AbortSignal} signal
   */
  constructor(id, tokens, listener, signal) {
    super(`/api/rooms/${id}/socket`, { tokens }, listener, signal);
  }
}

export const RoomSocket = IS_SITE ? (await import("./site/link.js")).WorkerSocket : ServerRoomSocket;
