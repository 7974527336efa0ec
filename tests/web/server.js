/** A server played by the test: it stands in for `fetch` and `WebSocket`, and answers when it is told to. */

import { Connection } from "../../src/deadhand/web/net/connection.js";

export function fakeServer() {
  const server = {
    requests: [],
    sockets: [],
    /** The player's seats, for news that does not name them. */
    mine: [],
    get socket() {
      return server.sockets.at(-1);
    },
  };
  globalThis.fetch = (path, { method = "GET", headers, body, signal } = {}) =>
    new Promise((resolve, reject) => {
      signal?.addEventListener("abort", reject);
      server.requests.push({
        line: `${method} ${path}`,
        token: headers?.get("Authorization")?.replace("Bearer ", ""),
        key: headers?.get("Idempotency-Key"),
        body: body && JSON.parse(body),
        respond: resolve,
        answer: (data = {}, status = 200) => resolve(Response.json(data, { status })),
        refuse: (status, code) => resolve(Response.json({ error: { code } }, { status })),
        lose: () => reject(new TypeError("Failed to fetch")),
      });
    });
  globalThis.WebSocket = class {
    static OPEN = 1;
    readyState = 0;
    heard = [];

    constructor(address) {
      this.address = address;
      server.sockets.push(this);
    }

    send(text) {
      this.heard.push(JSON.parse(text));
    }

    close() {
      this.readyState = 3;
    }

    accept() {
      this.readyState = 1;
      this.onopen?.();
    }

    tell(...news) {
      for (const each of news) this.onmessage?.({ data: JSON.stringify({ mine: server.mine, ...each }) });
    }

    hangUp(code = 1006) {
      this.close();
      this.onclose?.({ code });
    }
  };
  return server;
}

export const person = (name) => ({ kind: "human", name, open: false });
export const BOT = { kind: "easy", name: null, open: false };

/** What the socket sends after the move `version`, by default to seat 0 in a game against a bot. */
export function update(version, { room, view, ...more } = {}) {
  const seat = more.seat === undefined ? 0 : more.seat;
  const seats = room?.seats ?? [person("Ann"), BOT];
  const standing = seats.map(({ kind }) => (kind === "human" ? "present" : "bot"));
  return {
    type: "state",
    version,
    revision: version,
    seat,
    view: view === null ? null : { name: `${version}/${seat}`, is_over: false, ...view },
    insights: {},
    removed: false,
    reset: false,
    events: [{ code: `move-${version}` }],
    notices: [],
    room: { seats, standing, unseen: [], host: 0, to_act: 0, offer: null, clocks: null, ...room },
    ...more,
  };
}

/** A connection for these seats, whose socket the server has accepted. `leave` leaves its page. */
export function connect(server, seats = [0]) {
  const visit = new AbortController();
  server.mine = seats;
  const connection = new Connection("room", visit.signal);
  server.socket.accept();
  return { connection, leave: () => visit.abort() };
}
