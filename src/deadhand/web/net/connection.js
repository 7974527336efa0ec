/** One device's place in a room: the newest facts, its seats, and all that it can ask of the server. */

import { say } from "../i18n.js";
import { call } from "./api.js";
import { RoomSocket } from "./socket.js";

/** @typedef {import("./types.js").Frame} Frame */
/** @typedef {import("./types.js").Key} Key */
/** @typedef {import("./types.js").Room} Room */

/** How long a move waits for its own frame before the socket is doubted. */
const FRAME_WITHIN_MS = 1500;

/** Events: "frame" and "reaction", each with a detail; "change", after anything new; "gone". */
export class Connection extends EventTarget {
  /** The room as it is now, which may be ahead of what the board shows. Set before the first event. */
  room = /** @type {Room} */ ({});
  version = -1;
  online = true;
  /** When `room` arrived, by `performance.now()`. */
  heardAt = 0;
  #socket;

  /**
   * @param {string} id
   * @param {Key[]} keys
   * @param {AbortSignal} signal
   */
  constructor(id, keys, signal) {
    super();
    this.id = id;
    this.keys = keys;
    this.signal = signal;
    const listener = {
      frame: (/** @type {any} */ frame) => this.#hear(frame),
      lost: () => this.#lose(),
      gone: () => this.#tell("gone"),
    };
    this.#socket = new RoomSocket(
      id,
      keys.map((key) => key.token),
      listener,
      signal,
    );
  }

  /** The seats that this device holds, whether a person or a bot now plays them. */
  get seats() {
    return this.keys.flatMap(({ seat }) => (seat === null ? [] : [seat]));
  }

  /** The seats that people at this device play. */
  get people() {
    return this.seats.filter((seat) => this.room.seats[seat]?.kind === "human");
  }

  /** Whether someone plays from another device. */
  get hasCompany() {
    return this.room.seats.some(({ kind }, seat) => kind === "human" && !this.seats.includes(seat));
  }

  get isHost() {
    return this.keys.some(({ seat }) => seat === this.room.host);
  }

  /** @param {number | null} seat */
  tokenOf(seat) {
    return this.keys.find((key) => key.seat === seat)?.token ?? null;
  }

  /**
   * Listen until the page is left.
   * @param {string} type
   * @param {(detail: any) => unknown} listener
   * @param {AbortSignal} [signal] to stop sooner
   */
  on(type, listener, signal = this.signal) {
    this.addEventListener(type, (event) => listener(/** @type {CustomEvent} */ (event).detail), { signal });
  }

  /**
   * A request under this room's path, in the name of `seat`.
   * @param {number | null} seat
   * @param {string} method
   * @param {string} path
   * @param {unknown} [body]
   */
  ask(seat, method, path, body) {
    return call(method, `/api/rooms/${this.id}${path}`, { token: this.tokenOf(seat), body });
  }

  /**
   * Make a move in the position of `frame`. It is done once the news of it has come back.
   * @param {Frame} frame
   * @param {string} move
   */
  async play({ seat, version }, move) {
    try {
      await this.ask(seat, "POST", "/moves", { move, version });
    } catch (error) {
      this.#socket.check();
      // The answer was lost, or another tab was quicker: either way the game has moved on.
      if (this.version <= version) throw error;
    }
    if (!(await this.#passes(version))) this.#socket.check();
  }

  /**
   * Why a move would be refused, in words; empty if it would not be.
   * @param {Frame} frame
   * @param {string} move
   */
  async explain({ seat }, move) {
    const { refusal } = await this.ask(seat, "POST", "/checks", { move });
    // The spelled-out moves that follow a refusal are for those who type.
    return refusal ? say(refusal.args?.why && refusal.args.moves ? refusal.args.why : refusal) : "";
  }

  /**
   * Propose or agree to an offer for everyone at this device.
   * @param {string} kind
   * @param {number | null} [first] the seat that proposes it
   */
  async agree(kind, first = null) {
    const agreed = this.room.offer?.kind === kind ? this.room.offer.agreed : [];
    const voters = this.people.length ? this.people : this.keys.slice(0, 1).map((key) => key.seat);
    const inOrder = voters.toSorted((one, other) => Number(other === first) - Number(one === first));
    for (const seat of inOrder.filter((each) => each === null || !agreed.includes(each))) {
      if (!(await this.ask(seat, "POST", `/offers/${kind}`)).room.offer) return;
    }
  }

  decline() {
    return this.ask(this.people[0] ?? null, "DELETE", "/offers");
  }

  /** Whether a version after this one arrives in good time. @param {number} version */
  #passes(version) {
    return new Promise((resolve) => {
      const patience = AbortSignal.timeout(FRAME_WITHIN_MS);
      const look = () => this.version > version && resolve(true);
      this.on("change", look, patience);
      patience.addEventListener("abort", () => resolve(false));
      look();
    });
  }

  /** @param {any} frame */
  #hear({ type, ...frame }) {
    if (type === "state") {
      this.#accept(frame);
    } else if (type === "presence") {
      this.room = { ...this.room, ...frame };
      this.#tell("change");
    } else if (type === "reaction") {
      this.#tell("reaction", frame);
    }
  }

  /** @param {Frame} frame */
  #accept(frame) {
    this.room = frame.room;
    this.version = frame.version;
    this.heardAt = performance.now();
    // A key stops working when the host frees its seat; with none left, frames come as to a spectator.
    this.keys = this.keys.filter(({ seat }) => seat === null || (frame.seat !== null && !frame.room.seats[seat]?.open));
    this.online = true;
    this.#tell("frame", frame);
    this.#tell("change");
  }

  #lose() {
    this.online = false;
    if (this.heardAt) this.#tell("change");
  }

  /**
   * @param {string} type
   * @param {unknown} [detail]
   */
  #tell(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }
}
