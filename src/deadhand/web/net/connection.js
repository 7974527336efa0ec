/** One device's place in a room: the newest facts, its seats, and all that it can ask of the server. */

import { say } from "../i18n.js";
import { call } from "./http.js";
import { RoomSocket } from "./socket.js";

/** @typedef {import("./types.js").Frame} Frame */
/** @typedef {import("./types.js").Message} Message */
/** @typedef {import("./types.js").Room} Room */
/** @typedef {import("./types.js").SeatToken} SeatToken */
/** @typedef {import("./types.js").Update} Update */

/**
 * What a connection tells its listeners.
 * @typedef {object} Events
 * @property {Update} update
 * @property {import("./types.js").Reaction} reaction
 * @property {void} change after anything new
 * @property {void} gone the room is unknown or erased
 */

/** How long a move waits for its own frame before the socket is doubted. */
const FRAME_WITHIN_MS = 1500;

export class Connection extends EventTarget {
  /** The room as it is now, which may be ahead of what the board shows. Set before the first event. */
  room = /** @type {Room} */ ({});
  version = -1;
  online = true;
  /** When `room` arrived, and when the line dropped, by `performance.now()`. */
  #heardAt = 0;
  #lostAt = 0;
  #socket;

  /**
   * @param {string} id
   * @param {SeatToken[]} tokens
   * @param {AbortSignal} signal
   */
  constructor(id, tokens, signal) {
    super();
    this.id = id;
    this.tokens = tokens;
    this.signal = signal;
    const secrets = tokens.map(({ token }) => token);
    /** @type {import("./socket.js").Listener} */
    const listener = { news: (news) => this.#hear(news), lost: () => this.#lose(), gone: () => this.#tell("gone") };
    this.#socket = new RoomSocket(id, secrets, listener, signal);
  }

  /** The seats that this device holds, whether a person or a bot now plays them. */
  get seats() {
    return this.tokens.flatMap(({ seat }) => (seat === null ? [] : [seat]));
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
    return this.tokens.some(({ seat }) => seat === this.room.host);
  }

  /**
   * A seat's seconds at this moment; null if it has no clock. Offline they stand still, as a stopped server's do.
   * @param {number} seat
   */
  timeLeft(seat) {
    const { clocks } = this.room;
    const left = clocks?.left[seat] ?? null;
    const spent = ((this.online ? performance.now() : this.#lostAt) - this.#heardAt) / 1000;
    return left !== null && clocks?.running === seat ? left - spent : left;
  }

  /** @param {number | null} seat */
  tokenOf(seat) {
    return this.tokens.find((each) => each.seat === seat)?.token ?? null;
  }

  /**
   * Listen until the page is left.
   * @template {keyof Events} K
   * @param {K} type
   * @param {(detail: Events[K]) => unknown} listener
   * @param {AbortSignal} [signal] to stop sooner
   */
  on(type, listener, signal = this.signal) {
    this.addEventListener(type, (event) => listener(/** @type {CustomEvent} */ (event).detail), { signal });
  }

  /**
   * Make a move in the position of `frame`. It is done once the news of it has come back.
   * @param {Frame} frame
   * @param {string} move
   */
  async play({ seat, version }, move) {
    try {
      await this.#ask(seat, "POST", "/moves", { move, version });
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
    /** @type {{refusal: Message | null}} */
    const { refusal } = await this.#ask(seat, "POST", "/checks", { move });
    // The spelled-out moves that follow a refusal are for those who type.
    const why = refusal?.args?.moves ? /** @type {Message | undefined} */ (refusal.args.why) : undefined;
    return refusal ? say(why ?? refusal) : "";
  }

  /**
   * Propose or agree to an offer for everyone at this device.
   * @param {string} kind
   * @param {number | null} [first] the seat that proposes it
   */
  async agree(kind, first = null) {
    const agreed = this.room.offer?.kind === kind ? this.room.offer.agreed : [];
    const voters = this.people.length ? this.people : this.tokens.slice(0, 1).map(({ seat }) => seat);
    const inOrder = voters.toSorted((one, other) => Number(other === first) - Number(one === first));
    for (const seat of inOrder.filter((each) => each === null || !agreed.includes(each))) {
      /** @type {import("./types.js").State} */
      const { room } = await this.#ask(seat, "POST", `/offers/${kind}`);
      if (!room.offer) return;
    }
  }

  decline() {
    return this.#ask(this.people[0] ?? null, "DELETE", "/offers");
  }

  /** @param {number} seat */
  resign(seat) {
    return this.#ask(seat, "POST", "/resignation");
  }

  /** @param {string} reaction */
  react(reaction) {
    return this.#ask(this.people[0] ?? null, "POST", "/reactions", { reaction });
  }

  /**
   * Free a seat, or give it to a bot.
   * @param {number} seat
   * @param {string} kind "human" or a bot's name
   */
  changeSeat(seat, kind) {
    return this.#ask(this.isHost ? this.room.host : (this.people[0] ?? null), "PUT", `/seats/${seat}`, { kind });
  }

  /** @param {boolean} listed whether the front page shows this room */
  setListed(listed) {
    return this.#ask(this.room.host, "PATCH", "", { listed });
  }

  /**
   * A request under this room's path, in the name of `seat`.
   * @template T
   * @param {number | null} seat
   * @param {string} method
   * @param {string} path
   * @param {unknown} [body]
   * @returns {Promise<T>}
   */
  #ask(seat, method, path, body) {
    return call(method, `/api/rooms/${this.id}${path}`, { token: this.tokenOf(seat), body });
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

  /** @param {import("./types.js").News} news */
  #hear(news) {
    if (news.type === "state") {
      this.#accept(news);
    } else if (news.type === "presence") {
      this.room = { ...this.room, ...news };
      this.#tell("change");
    } else if (news.type === "reaction") {
      this.#tell("reaction", news);
    }
  }

  /** @param {Update} update */
  #accept(update) {
    const { room, version, seat: addressee } = update;
    this.room = room;
    this.version = version;
    this.#heardAt = performance.now();
    // A token stops working when the host frees its seat; with none left, updates come as to a spectator.
    this.tokens = this.tokens.filter(({ seat }) => seat === null || (addressee !== null && !room.seats[seat]?.open));
    this.online = true;
    this.#tell("update", update);
    this.#tell("change");
  }

  #lose() {
    if (this.online) this.#lostAt = performance.now();
    this.online = false;
    if (this.version >= 0) this.#tell("change");
  }

  /**
   * @template {keyof Events} K
   * @param {K} type
   * @param {Events[K]} [detail]
   */
  #tell(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }
}
