import { postJson } from "../net/http.js";
import { keepSeats, roomLink } from "../net/seats.js";

/**
 * Opens a room on the server, and goes to it.
 * @param {Record<string, unknown>} request The body of `POST /api/rooms`.
 */
export async function openRoom(request) {
  /** @type {{code: string, seats: {token: string}[]}} */
  const { code, seats } = await postJson("/api/rooms", request);
  const tokens = seats.map(({ token }) => token);
  keepSeats({ code, tokens });
  location.assign(roomLink(code, tokens));
  // The button stays busy while the next page loads, so that a second tap opens no second room.
  await new Promise((resolve) => addEventListener("pageshow", resolve, { once: true }));
}
