/** The frames of a room, waiting in order until the table has time to show them, and each seat's log. */

/** @typedef {import("../net/types.js").Frame} Frame */
/** @typedef {import("../net/types.js").Message} Message */

export class Feed {
  /** @type {Frame[]} */
  #waiting = [];
  /** @type {Map<number | null, Frame>} */
  #latest = new Map();
  /** @type {Map<number | null, Message[]>} */
  #logs = new Map();
  #wake = () => {};

  /** @param {import("../net/connection.js").Connection} connection */
  constructor(connection) {
    connection.on("update", (update) => {
      if (update.view) this.#waiting.push(/** @type {Frame} */ (update));
      this.#wake();
    });
  }

  /** How many changes of the room have arrived and are not shown yet. */
  get backlog() {
    return new Set(this.#waiting.map((frame) => frame.revision)).size;
  }

  /** Settles as soon as a frame is waiting. Only the latest caller is answered. @returns {Promise<void>} */
  arrival() {
    return new Promise((resolve) => {
      this.#wake = () => void (this.#waiting.length && resolve());
      this.#wake();
    });
  }

  /** The next frame, once there is one. `latest` and `log` then include it, and nothing later. */
  async next() {
    let frame;
    while (!(frame = this.#waiting.shift())) await this.arrival();
    this.#latest.set(frame.seat, frame);
    this.#logs.set(frame.seat, frame.reset ? frame.events : [...this.log(frame.seat), ...frame.events]);
    return frame;
  }

  /** @param {number | null} seat */
  latest(seat) {
    return this.#latest.get(seat);
  }

  /** All that this seat has seen in the current game. @param {number | null} seat */
  log(seat) {
    return this.#logs.get(seat) ?? [];
  }
}
