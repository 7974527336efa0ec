/** One device's place in a room: the newest facts, its seats, and all that it can ask of the server. */

import { say } from "../i18n.js";
import { call } from "./http.js";
import { RoomSocket } from "./socket.js";

/** @typedef {import("./types.js").Frame} Frame */
/** @typedef {import("./types.js").Message} Message */
/** @typedef {import("./types.js").Room} Room */
/** @typedef {import("./types.js").Update} Update */

/**
 * What a connection tells its listeners.
 * @typedef {object} Events
 * @property {Update} update
 * @property {import("./types.js").Reaction} reaction
 * @property {void} change after anything new
 * @property {Message | undefined} gone the room is unknown or erased; with the reason, if the server gave one
 */

/** How long a move waits for its own frame before the socket is doubted. */
const FRAME_WITHIN_MS = 1500;

export class Connection extends EventTarget {
  /** The room as it is now, which may be ahead of what the board shows. Set before the first event. */
  room = /** @type {Room} */ ({});
  version = -1;
  online = true;
  /** The player's seats, whether a person or a bot now plays them. @type {number[]} */
  seats = [];
  /** Whether the player had a seat here, and it was taken from them. */
  removed = false;
  /** When `room` arrived, and when the line dropped, by `performance.now()`. */
  #heardAt = 0;
  #lostAt = 0;
  #isReporting = false;
  /** @type {Message | undefined} */
  #refusal;
  #socket;

  /**
   * @param {string} id
   * @param {AbortSignal} signal
   */
  constructor(id, signal) {
    super();
    this.id = id;
    this.signal = signal;
    /** @type {import("./socket.js").Listener} */
    const listener = {
      news: (news) => this.#hear(news),
      lost: () => this.#lose(),
      gone: () => this.#tell("gone", this.#refusal),
    };
    this.#socket = new RoomSocket(id, [], listener, signal);
  }

  /** The seats that people at this device play. */
  get people() {
    return this.seats.filter((seat) => this.room.seats[seat]?.kind === "human");
  }

  /** Whether another player has a place here, even one for whom a bot is playing. */
  get hasCompany() {
    return this.room.standing.some((each, seat) => each !== "bot" && each !== "left" && !this.seats.includes(seat));
  }

  get isHost() {
    return this.seats.includes(this.room.host ?? -1);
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

  /** It is no secret: it says which of the player's seats a request comes from. @param {number | null} seat */
  tokenOf(seat) {
    return this.seats.includes(seat ?? -1) ? `seat:${seat}` : null;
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
      // Its version makes it safe to tap again, and the socket tells whether it was played.
      await call("POST", `/api/rooms/${this.id}/moves`, {
        token: this.tokenOf(seat),
        body: { move, version },
        once: true,
      });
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
    const voters = this.voters(kind);
    const inOrder = voters.toSorted((one, other) => Number(other === first) - Number(one === first));
    for (const seat of inOrder.filter((each) => !agreed.includes(each))) {
      /** @type {import("./types.js").State} */
      const { room } = await this.#ask(seat, "POST", `/offers/${kind}`);
      if (!room.offer) return;
    }
  }

  /**
   * The player's seats that have a say in an offer. One that a bot has taken over is asked only for a rematch.
   * @param {string} kind
   */
  voters(kind) {
    return kind === "rematch" ? this.seats : this.people;
  }

  /** Start the rematch without those whom bots have replaced. */
  rematchAnyway() {
    return this.#ask(this.seats[0] ?? null, "POST", "/offers/rematch?anyway=true");
  }

  decline() {
    const { offer } = this.room;
    const voters = this.voters(offer?.kind ?? "");
    return this.#ask(voters.find((seat) => seat === offer?.by) ?? voters[0] ?? null, "DELETE", "/offers");
  }

  /** The player's seats that bots are playing until they come back. */
  get lent() {
    return this.room.status === "over" ? [] : this.seats.filter((seat) => this.room.standing[seat] === "lent");
  }

  async comeBack() {
    for (const seat of this.lent) await this.#ask(seat, "POST", "/return");
  }

  /** A first clock waits until its player has seen the table. A hidden tab has an open socket too. */
  async reportSeen() {
    const due = !document.hidden && this.online && this.people.some((seat) => this.room.unseen.includes(seat));
    if (!due || this.#isReporting) return;
    this.#isReporting = true;
    await this.#ask(null, "GET", "").catch(() => this.#socket.check());
    this.#isReporting = false;
  }

  /** @param {number} seat */
  resign(seat) {
    return this.#ask(seat, "POST", "/resignation");
  }

  /** @param {string} reaction */
  react(reaction) {
    return this.#ask(this.people[0] ?? this.seats[0] ?? null, "POST", "/reactions", { reaction });
  }

  /**
   * Free a seat, or give it to a bot.
   * @param {number} seat
   * @param {string} kind "human" or a bot's name
   */
  changeSeat(seat, kind) {
    return this.#ask(null, "PUT", `/seats/${seat}`, { kind });
  }

  /** @param {boolean} listed whether the front page shows this room */
  setListed(listed) {
    return this.#ask(this.room.host, "PATCH", "", { listed });
  }

  /**
   * A request under this room's path, in the name of `seat`, or with null in that of the player.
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
    } else if (news.type === "error") {
      this.#refusal = news.error;
    }
  }

  /** @param {Update} update */
  #accept(update) {
    const { room, version, mine, removed } = update;
    this.room = room;
    this.version = version;
    this.#heardAt = performance.now();
    this.seats = mine;
    this.removed = removed;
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
