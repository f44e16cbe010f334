/** The seats that this browser holds, the latest used first. */

import { IS_STATIC } from "../addresses/index.js";
import { stored } from "./stored.js";

/** @typedef {{code: string, tokens: string[]}} Held Several tokens make a pass-and-play game. */

/** In the app a seat is the only way to its game, so none is dropped. */
const MOST_HELD = IS_STATIC ? Infinity : 50;

const held = stored("seats", 1, () => /** @type {Held[]} */ ([]));

export const playerName = stored("name", 1, () => "");

export function heldSeats() {
  return held.read();
}

/** @param {string} code */
export function seatsAt(code) {
  return held.read().find((seats) => seats.code === code)?.tokens ?? [];
}

/**
 * Another seat at the same table is kept too: borrowing a device must not lock its owner out.
 * @param {Held} seats
 */
export function keepSeats(seats) {
  held.write([seats, ...allBut(seats)].slice(0, MOST_HELD));
}

/**
 * Takes back those of a copy that this browser has lost.
 * @param {Held[]} copy
 */
export function restoreSeats(copy) {
  const known = held.read();
  const lost = copy.filter((seats) => !known.some((other) => isSame(seats, other)));
  if (lost.length > 0) held.write([...known, ...lost].slice(0, MOST_HELD));
}

/** @param {Held} seats */
export function forgetSeats(seats) {
  held.write(allBut(seats));
}

/** @param {Held} seats */
function allBut(seats) {
  return held.read().filter((other) => !isSame(seats, other));
}

/** @type {(a: Held, b: Held) => boolean} */
function isSame(a, b) {
  return a.code === b.code && `${a.tokens}` === `${b.tokens}`;
}
