/** The games in IndexedDB. `tilerummy/device/storage.py` makes and reads the rows. */

const NAME = "tilerummy";
const VERSION = 1;

/** @typedef {{code: string, version: number, updated: number}} RoomRow */
/** @typedef {{code: string}} LogRow */
/** @typedef {{rooms: IDBObjectStore, log: IDBObjectStore}} Stores */
/** @typedef {"full" | "newer" | "forbidden"} Failure */

/** @type {Record<string, (stores: Stores, ...given: any[]) => Promise<unknown>>} */
const READS = {
  /** @type {(stores: Stores, codes: string[]) => Promise<RoomRow[]>} */
  async rooms({ rooms }, codes) {
    const rows = await Promise.all(codes.map((code) => result(rooms.get(code))));
    return rows.filter(Boolean);
  },
  log: ({ log }, code, game) => result(log.getAll(startingWith(code, game))),
  everything: async ({ rooms, log }) => ({
    rooms: await result(rooms.getAll()),
    log: await result(log.getAll()),
  }),
};

/** @type {typeof READS} */
const WRITES = {
  /**
   * Stores nothing if another tab has changed the room since `expected`, which is null if it is new.
   * @type {(stores: Stores, expected: number | null, room: RoomRow, entries: LogRow[]) => Promise<boolean>}
   */
  async write({ rooms, log }, expected, room, entries) {
    const old = await result(rooms.get(room.code));
    if ((old?.version ?? null) !== expected) return false;
    rooms.put({ ...old, ...room });
    for (const entry of entries) log.put(entry);
    return true;
  },
  async amend({ rooms }, code, fields) {
    const old = await result(rooms.get(code));
    if (old) rooms.put({ ...old, ...fields });
  },
  async remove({ rooms, log }, code) {
    rooms.delete(code);
    log.delete(startingWith(code));
  },
  /**
   * Of two copies of a room, the one that was played last stays, unless it is `damaged` here.
   * @type {(stores: Stores, loaded: RoomRow[], entries: LogRow[], damaged: string[]) => Promise<void>}
   */
  async merge({ rooms, log }, loaded, entries, damaged) {
    const taken = new Set();
    for (const room of loaded) {
      const old = await result(rooms.get(room.code));
      if (old && old.updated >= room.updated && !damaged.includes(room.code)) continue;
      // A version that no open tab holds, so that none can write on top of the old log.
      rooms.put({ ...room, version: Math.max(room.version, old?.version ?? 0) + 1 });
      log.delete(startingWith(room.code));
      taken.add(room.code);
    }
    for (const entry of entries) if (taken.has(entry.code)) log.add(entry);
  },
};

/** @type {Promise<IDBDatabase> | null} */
let opened = null;

/**
 * The `Database` of storage.py. Each call is one transaction, and answers once that is on disk.
 * @param {(failure: Failure | null) => void} onWrite
 */
export function database(onWrite) {
  /** @type {(method: string, given: string) => Promise<string>} */
  return async (method, given) => {
    try {
      const value = await transact(method, JSON.parse(given));
      if (method in WRITES) onWrite(null);
      return JSON.stringify({ value });
    } catch (error) {
      // A phone may drop the connection, so the next call opens another.
      close();
      const failure = failureOf(error);
      if (method in WRITES) onWrite(failure);
      return JSON.stringify({ failure });
    }
  };
}

/** @type {(method: string, given: unknown[]) => Promise<unknown>} */
async function transact(method, given) {
  opened ??= open();
  const mode = method in WRITES ? "readwrite" : "readonly";
  const transaction = (await opened).transaction(["rooms", "log"], mode, { durability: "strict" });
  const committed = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const stores = { rooms: transaction.objectStore("rooms"), log: transaction.objectStore("log") };
  const work = (WRITES[method] ?? READS[method])(stores, ...given).catch((error) => {
    if (!transaction.error) transaction.abort();
    throw error;
  });
  return (await Promise.all([work, committed]))[0];
}

async function open() {
  const request = indexedDB.open(NAME, VERSION);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("rooms", { keyPath: "code" });
    request.result.createObjectStore("log", { keyPath: ["code", "game", "ply"] });
  };
  const connection = await result(request);
  connection.onversionchange = close;
  connection.onclose = close;
  return connection;
}

function close() {
  opened?.then((connection) => connection.close()).catch(() => {});
  opened = null;
}

/** @type {(error: unknown) => Failure} */
function failureOf(error) {
  const name = /** @type {Error | null} */ (error)?.name;
  if (name === "QuotaExceededError") return "full";
  return name === "VersionError" ? "newer" : "forbidden";
}

/**
 * A list sorts after every number.
 * @param {(string | number)[]} start
 */
function startingWith(...start) {
  return IDBKeyRange.bound(start, [...start, []]);
}

/** @type {<Value>(request: IDBRequest<Value>) => Promise<Value>} */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
