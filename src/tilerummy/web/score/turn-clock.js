/** The turn clock's state. Time is passed in, and a running clock goes on through a reload. */

/**
 * @typedef {object} Clock
 * @property {number} seat Whose turn it is.
 * @property {number} banked Milliseconds of this turn used before the latest start.
 * @property {number | null} since When it was last started; null while it stands.
 */

/** @returns {Clock} */
export function waitingFor(seat = 0) {
  return { seat, banked: 0, since: null };
}

/**
 * @param {Clock} clock
 * @param {number} now
 */
export function used({ banked, since }, now) {
  return banked + (since === null ? 0 : Math.max(0, now - since));
}

/**
 * A tap starts a clock that stands, and passes on one that runs.
 * @param {Clock} clock
 * @param {number} players
 * @param {number} now
 * @returns {Clock}
 */
export function tapped(clock, players, now) {
  if (clock.since === null) return { ...clock, since: now };
  return { seat: (clock.seat + 1) % players, banked: 0, since: now };
}

/**
 * @param {Clock} clock
 * @param {number} now
 * @returns {Clock}
 */
export function paused(clock, now) {
  return { seat: clock.seat, banked: used(clock, now), since: null };
}

/** @param {number} seconds */
export function clockText(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const parts = hours > 0 ? [hours, minutes, seconds % 60] : [minutes, seconds % 60];
  return parts.map((part, index) => (index > 0 ? `${part}`.padStart(2, "0") : part)).join(":");
}
