/** The rooms in IndexedDB, for site/worker/store.py. docs/site.md gives the format. */

const NAME = "deadhand";
const VERSION = 1;
const STORES = ["rooms", "entries", "facts"];

/** @typedef {{id: string, code: string, revision: number, entries: number}} Header */
/** @typedef {{header: Header, added: unknown[], over: number | null, erase: boolean}} Change */
/** @typedef {Record<"rooms" | "entries" | "facts", IDBObjectStore>} Stores */

/** @type {Promise<IDBDatabase> | undefined} */
let opened;

/** @type {Record<string, (stores: Stores, ...args: any[]) => Promise<unknown>>} */
const METHODS = {
  headers: ({ rooms }) => done(rooms.getAll()),

  uptime: async ({ facts }) => (await done(facts.get("uptime"))) ?? 0,

  async read({ rooms, entries }, id, from) {
    const [header, later] = await Promise.all([done(rooms.get(id)), done(entries.getAll(entriesOf(id, from)))]);
    return header ? { header, entries: later } : null;
  },

  /** All of the changes, or none if another tab was first. */
  async write({ rooms, entries, facts }, /** @type {Change[]} */ changes, uptime) {
    for (const { header, over } of changes) {
      if (((await done(rooms.get(header.id)))?.revision ?? null) !== over) return false;
      if (over === null && (await done(rooms.index("code").count(header.code)))) return false;
    }
    for (const { header, added, erase } of changes) {
      added.forEach((entry, index) => entries.put(entry, [header.id, header.entries - added.length + index]));
      if (erase) entries.delete(entriesOf(header.id, 0));
      if (erase) rooms.delete(header.id);
      else rooms.put(header);
    }
    facts.put(Math.max(uptime, (await done(facts.get("uptime"))) ?? 0), "uptime");
    return true;
  },
};

/**
 * Do `[method, ...arguments]` in one transaction. Answers `{result}` once it is on the disk, or else `{fault}`.
 * @param {string} message
 */
export async function database(message) {
  const [method, ...args] = JSON.parse(message);
  try {
    // A browser may close the connection while the page sleeps, so a failure gets one try on a new one.
    const result = await transact(method, args).catch(() => transact(method, args));
    return JSON.stringify({ result });
  } catch (error) {
    const name = error instanceof Error ? error.name : "";
    return JSON.stringify({ fault: { QuotaExceededError: "full", VersionError: "newer" }[name] ?? "refused" });
  }
}

/**
 * @param {string} method
 * @param {unknown[]} args
 */
async function transact(method, args) {
  /** @type {IDBDatabase | undefined} */
  let connection;
  /** @type {IDBTransaction | undefined} */
  let begun;
  try {
    connection = await (opened ??= open());
    const mode = method === "write" ? "readwrite" : "readonly";
    const transaction = (begun = connection.transaction(STORES, mode, { durability: "strict" }));
    const stores = /** @type {Stores} */ (
      Object.fromEntries(STORES.map((name) => [name, transaction.objectStore(name)]))
    );
    const committed = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const working = METHODS[method]?.(stores, ...args).catch((error) => {
      if (!transaction.error) transaction.abort();
      throw error;
    });
    return (await Promise.all([working, committed]))[0];
  } catch (error) {
    connection?.close();
    opened = undefined;
    throw begun?.error ?? error;
  }
}

async function open() {
  const request = indexedDB.open(NAME, VERSION);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("rooms", { keyPath: "id" }).createIndex("code", "code", { unique: true });
    request.result.createObjectStore("entries");
    request.result.createObjectStore("facts");
  };
  const connection = await done(request);
  connection.onversionchange = () => connection.close();
  return connection;
}

/**
 * @param {string} id
 * @param {number} from
 */
function entriesOf(id, from) {
  return IDBKeyRange.bound([id, from], [id, Infinity]);
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function done(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
