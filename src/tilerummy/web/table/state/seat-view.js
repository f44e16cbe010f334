/** The server's state, with what follows from it for the one who is looking. */

import { shownName } from "../../words/names.js";

/** @import { Game, Room, Seat, StateMessage, Take, TurnEvent } from "../../backend/protocol.js" */

/**
 * @typedef {object} SeatView
 * @property {number} now the server's clock
 * @property {Room} room
 * @property {Game} game
 * @property {number | null} you null for a spectator
 * @property {boolean} isMine whether the viewer is to move
 * @property {string[]} names
 * @property {number[]} winners of the match once it is over, else of the game once that is
 * @property {string} earlierTable the table as the viewer left it
 * @property {TurnEvent[]} since the turns since then
 */

/**
 * @param {Pick<StateMessage, "now" | "you" | "room" | "match">} message
 * @param {Game} game
 * @returns {SeatView}
 */
export function seatView({ now, you, room, match }, game) {
  const { events } = game;
  const own = you === null ? events.length - 2 : events.findLastIndex(({ seat }) => seat === you);
  return {
    now,
    room,
    game,
    you,
    isMine: you !== null && game.turn === you && !room.seats[you].stand_in,
    names: room.seats.map(seatName),
    winners: match.over ? match.winners : (game.outcome?.winners ?? []),
    earlierTable: events[own]?.table ?? (events.length > 0 ? "" : game.table),
    since: events.slice(Math.max(own + 1, 0)),
  };
}

/**
 * A person's name, or a bot's in the reader's language.
 * @param {Pick<Seat, "name" | "label">} seat
 */
export function seatName({ name, label }) {
  return shownName(name, label);
}

/**
 * Whether two views are of one game from one seat.
 * @param {SeatView | null} a
 * @param {SeatView} b
 */
export function isSameSeat(a, b) {
  return a?.game.number === b.game.number && a.you === b.you;
}

/**
 * Equal for equal takes.
 * @param {Take | null | undefined} take
 */
export function takeId(take) {
  return take?.from === "river" ? `river ${take.index}` : (take?.from ?? "");
}

/**
 * What a take brings, if the mover may make it.
 * @param {Game} game
 * @param {Take | null | undefined} take
 */
export function offerOf({ takes }, take) {
  return takes.find((offer) => takeId(offer.take) === takeId(take));
}
