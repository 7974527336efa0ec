/** Shows a room's frames on the board at a pace that can be followed, and passes the device between its people. */

import { setPlayers } from "../i18n.js";
import { settings } from "../settings.js";
import { playersOf, seatKinds } from "../ui/players.js";
import { Cover } from "./cover.js";

/** @typedef {import("../net/types.js").Frame} Frame */

/** How long a player sees their new card before the cover comes down. */
const LAST_LOOK_MS = 700;
/** While the reader's clock runs, catching up takes this share of its usual time. */
const HURRY = 0.3;

/**
 * @typedef {object} Screen
 * @property {import("../boards/board.js").Board} board
 * @property {HTMLElement} surface holds the board, and the cover over it
 * @property {import("./log.js").Log} log
 * @property {() => string[]} notes
 * @property {(frame: Frame | null) => void} settled the cards have come to rest on this frame; null when they have not
 */

export class Presenter {
  /** The frame on the board, or on its way there; none under the cover. @type {Frame | undefined} */
  frame;
  #skipping = false;
  #cover = new Cover();
  #connection;
  #feed;
  #secretHands;

  /**
   * @param {import("../net/connection.js").Connection} connection
   * @param {import("./feed.js").Feed} feed
   * @param {boolean} secretHands
   */
  constructor(connection, feed, secretHands) {
    this.#connection = connection;
    this.#feed = feed;
    this.#secretHands = secretHands;
  }

  /** What the board multiplies its durations by. */
  get pace() {
    const { room, people } = this.#connection;
    if (this.#skipping) return 0;
    const hurried = this.#feed.backlog > 0 && people.includes(room.clocks?.running ?? -1);
    return settings().pace * (hurried ? HURRY : 1);
  }

  /** The seat of whoever should be holding the device. */
  get seat() {
    return this.#cover.seat ?? this.frame?.seat ?? null;
  }

  /** Jump to the newest position. */
  skip() {
    this.#skipping = this.#feed.backlog > 0;
  }

  /** Show frames until the page is left. @param {Screen} screen */
  async run(screen) {
    for (;;) {
      const arrived = await this.#feed.next();
      if (this.#connection.signal.aborted) return;
      // Everyone looks on at the end of a game, so the next deal begins under the cover.
      if (this.#needsCover(arrived) && this.frame?.view.is_over) this.frame = undefined;
      if (this.frame && arrived.seat === this.frame.seat) await this.#advance(screen, arrived);
      const due = this.#feed.latest(this.#seatToShow(arrived));
      const upToDate = due?.revision === arrived.revision && !this.#awaitsOwnFrame(arrived);
      if (upToDate && due !== this.frame) await this.#turnTo(screen, due);
      if (this.#feed.backlog === 0) this.#skipping = false;
      if (upToDate && due === this.frame) screen.settled(due);
    }
  }

  /** A change comes once for each seat, and the one on show must see it first. @param {Frame} news */
  #awaitsOwnFrame(news) {
    return this.#connection.seats.includes(this.frame?.seat ?? -1) && this.frame?.revision !== news.revision;
  }

  /** @param {Frame} frame */
  #needsCover(frame) {
    const { seats, people } = this.#connection;
    // Someone who has just resigned or given up a seat may still be holding the device.
    const isShared = seats.length > 1 || this.#cover.seat !== null;
    return this.#secretHands && isShared && people.length > 0 && !frame.view.is_over;
  }

  /** The seat of whoever at this device is to act; failing that, the one already on show. @param {Frame} frame */
  #seatToShow({ room }) {
    const { seats, people } = this.#connection;
    const inOrder = [room.to_act, this.seat];
    return inOrder.find((seat) => people.includes(seat ?? -1)) ?? people[0] ?? seats[0] ?? null;
  }

  /**
   * @param {Screen} screen
   * @param {Frame} frame
   */
  async #advance(screen, frame) {
    const { board, log } = screen;
    const state = this.#take(screen, frame);
    if (frame.reset || document.hidden || (this.#skipping && this.#feed.backlog > 0)) {
      board.show(state);
    } else if (frame.events.length) {
      screen.settled(null);
      await Promise.race([board.animate(frame.events, state), whenHidden()]);
    }
    // Only now, or the log would give a flip away while the card is still turning.
    if (frame.reset) log.show(this.#feed.log(frame.seat));
    else log.add(frame.events);
  }

  /**
   * Show another seat's view, behind a cover if the last player must not see it.
   * News that comes meanwhile leaves the cover down: it may be someone else's turn by then.
   * @param {Screen} screen
   * @param {Frame} frame
   */
  async #turnTo(screen, frame) {
    const { people, signal } = this.#connection;
    const events = this.#feed.log(frame.seat);
    if (frame.seat !== null && this.#needsCover(frame)) {
      screen.settled(null);
      if (this.frame) await new Promise((resolve) => setTimeout(resolve, LAST_LOOK_MS * this.pace));
      if (signal.aborted) return;
      setPlayers(playersOf(frame.room, people));
      screen.log.show([]);
      this.frame = undefined;
      const asked = this.#cover.lower(screen.surface, frame.seat, frame.seat === frame.room.to_act, events);
      if (!(await Promise.race([this.#feed.arrival(), asked]))) return;
    }
    screen.board.show(this.#take(screen, frame));
    screen.log.show(events);
    this.#cover.lift();
    if (document.activeElement === document.body && people.length > 1) screen.surface.focus();
  }

  /**
   * Make `frame` the one that moves are played in, and give the board's state for it.
   * @param {Screen} screen
   * @param {Frame} frame
   */
  #take(screen, frame) {
    const { view, insights, room, seat } = frame;
    const players = playersOf(room, this.#connection.people);
    this.frame = frame;
    if (!this.#connection.signal.aborted) setPlayers(players);
    const readOnly = seat === null || room.seats[seat]?.kind !== "human";
    return { view, insights, names: players.names, kinds: seatKinds(room), notes: screen.notes(), readOnly };
  }
}

/** @type {Promise<unknown> | undefined} */
let hiding;

/** A hidden tab may never finish its animations. */
function whenHidden() {
  return (hiding ??= new Promise((resolve) => {
    document.addEventListener("visibilitychange", resolve, { once: true });
  }).finally(() => (hiding = undefined)));
}
