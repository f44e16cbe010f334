/** The page at /t/CODE: finds this browser's seats there, or offers one. */

import { getJson } from "../net/http.js";
import { linkedSeats, seatsAt } from "../net/seats.js";
import strings from "../strings/en/room.js";
import { addStrings } from "../strings/index.js";
import { showGone } from "./gone.js";
import { askToJoin } from "./join.js";
import { Visit } from "./visit.js";

const code = (location.pathname.split("/")[2] ?? "").toUpperCase();

async function findSeats() {
  // The history entry keeps this tab in its own seat, whichever seat other tabs take.
  const known = [linkedSeats(), history.state?.tokens ?? [], seatsAt(code)];
  const tokens = known.find((tokens) => tokens.length > 0);
  if (tokens) return tokens;
  const { room } = await getJson(`/api/rooms/${code}`);
  return room.status === "waiting" ? askToJoin(room) : [];
}

addStrings(strings);
// A seat link pasted into an open table changes only the fragment.
addEventListener("hashchange", () => location.reload());
findSeats().then((tokens) => new Visit(code, tokens), showGone);
