/** The backend of the app with no server: the same operations, in a worker on this device. */

import { fileLink } from "../../addresses/index.js";
import { storageTrouble } from "../../storage/all-stored.js";
import { ApiError } from "../error.js";
import { getJson } from "../http.js";
import { connect } from "./connect.js";
import { engine } from "./engine.js";

export { keep, readKept } from "./downloads.js";
export { engine, UNSUPPORTED } from "./engine.js";

/** @import { Backend } from "../backend.js" */

/** As many as the protocol's `HeldSeats` allows. */
const SEATS_IN_A_REQUEST = 500;

/** @param {import("./database.js").Failure} cause */
export function storageError(cause) {
  return new ApiError({ code: "storage-failed", key: "app.storage-failed", params: { cause } });
}

/** @param {string} name */
const operation = (name) => (/** @type {object} */ request) => engine.ask(name, request);

/**
 * An answer that the build has written to a file, so that it need not wait for the engine.
 * @type {(file: string, name: string, request: object) => Promise<any>}
 */
const prepared = (file, name, request) =>
  getJson(fileLink(`prepared/${encodeURIComponent(file)}.json`)).catch(() =>
    engine.ask(name, request),
  );

/**
 * The answers' `list` for any number of seats.
 * @type {(name: string, list: string, request: {seats: object[]}) => Promise<any[]>}
 */
async function inBatches(name, list, { seats }) {
  const lists = [];
  for (let start = 0; start < seats.length; start += SEATS_IN_A_REQUEST) {
    const batch = seats.slice(start, start + SEATS_IN_A_REQUEST);
    lists.push((await engine.ask(name, { seats: batch }))[list]);
  }
  return lists.flat();
}

/** @type {Backend} */
export const deviceBackend = {
  catalogue: () => prepared("catalogue", "catalogue", {}),
  rules(choice) {
    const { rules = "standard", options = {}, ...rest } = choice;
    const isPreset = Object.keys(options).length === 0 && !Object.values(rest).some(Boolean);
    return isPreset ? prepared(`rules-${rules}`, "rules", choice) : engine.ask("rules", choice);
  },
  scoreSheet: operation("score_sheet"),
  clubStandings: operation("club_standings"),

  async createRoom(request) {
    // The seats are kept apart from the games, and a game without its seats is lost.
    const cause = storageTrouble();
    if (cause) throw storageError(cause);
    return engine.ask("create_room", request);
  },
  room: (code) => engine.ask("room", { code }),
  takeSeat: (code, request) => engine.ask("take_seat", { ...request, code }),
  myRooms: async (request) => ({ rooms: await inBatches("my_rooms", "rooms", request) }),
  myResults: async (request) => ({ tables: await inBatches("my_results", "tables", request) }),
  keptSeats: async () => ({ seats: [] }),
  setRules: (code, token, rules) => engine.ask("set_rules", { ...rules, code, token }),
  matches: (code, page) => engine.ask("matches", { code, page }),
  async record(code, number) {
    const { name, text } = await engine.ask("record", { code, number });
    return new File([text], name, { type: "text/plain" });
  },
  connect,

  hint: (code, token) => engine.ask("hint", { code, token }),
  playOrHold: (code, token, level) => engine.ask("play_or_hold", { code, token, level }),
  reviewGame: (code, number) => engine.ask("review_game", { code, number }),
  reviewRecord: operation("review_record"),
  assess: operation("assess"),
  solve: operation("solve"),
  read: operation("read"),
  restore: operation("restore"),
  check: operation("check"),
  checkHand: operation("check_hand"),

  dailyPuzzle: (day) => engine.ask("daily_puzzle", { day }),
  newPuzzle: (level) => engine.ask("new_puzzle", { level }),
  gradePuzzle: operation("grade_puzzle"),
};
