/** Pass-and-play: a rack shows only from when its owner asks for it until that turn ends. */

import { seatName } from "../table/state/seat-view.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { DOUBLE_TAP_MS } from "../ui/late-taps.js";
import { t } from "../words/index.js";

/** @import { StateMessage } from "../backend/protocol.js" */
/** @import { SeatConnection } from "./session.js" */

/** Long enough to see the tile just drawn. */
const SHOW_DRAWN_MS = 1_200;
/** A player whose time has run out may not have noticed yet, and still be reaching for Draw. */
const LATE_TAP_MS = 2_500;
const MOST_PLIES = 1e6;

export class Curtain {
  element = h("section", { class: "curtain", "aria-label": t("curtain.label"), hidden: true });
  /** @type {SeatConnection | null} Whose rack is on show. */
  #open = null;
  /** The turn that the curtain announces, so that it is not rebuilt under a finger. */
  #announced = "";
  #closeTimer = 0;
  #tapTimer = 0;
  #pageEvents = new AbortController();
  #connections;
  #draw;

  /**
   * @param {SeatConnection[]} connections
   * @param {(state: StateMessage, connection: SeatConnection) => void} draw
   */
  constructor(connections, draw) {
    this.#connections = connections;
    this.#draw = draw;
    const { signal } = this.#pageEvents;
    document.addEventListener("visibilitychange", () => document.hidden && this.cover(), {
      signal,
    });
  }

  destroy() {
    this.#pageEvents.abort();
    clearTimeout(this.#closeTimer);
  }

  /**
   * @param {StateMessage} state
   * @param {SeatConnection} connection
   */
  update(state, connection) {
    if (!this.#open) return this.cover();
    if (connection !== this.#open) return;
    const { you, game } = state;
    if (game?.turn === you && !isStoodIn(state)) return this.#draw(state, connection);
    const last = game?.events.at(-1);
    // After a time-out the device may already be in other hands.
    if (game?.outcome || last?.seat !== you || last.kind !== "draw" || last.timed_out) {
      return this.cover();
    }
    this.#draw(state, connection);
    this.#closeTimer ||= setTimeout(() => this.cover(), SHOW_DRAWN_MS);
  }

  cover() {
    clearTimeout(this.#closeTimer);
    this.#closeTimer = 0;
    this.#open = null;
    const [latest] = [...this.#connections].sort((a, b) => progress(b) - progress(a));
    if (!latest.state?.game) return;
    const { game, room } = latest.state;
    const hidden = { ...game, rack: null, drawn: "", draft: null, verdict: null };
    this.#draw({ ...withCurrentTime(latest), you: null, game: hidden }, latest);
    this.element.classList.remove("lifting");
    this.element.hidden = game.turn === null;
    if (game.turn === null) return;
    const mover = this.#connections.find(
      (connection) =>
        connection.state?.you === game.turn &&
        !isStoodIn(connection.state) &&
        progress(connection) === progress(latest),
    );
    this.#announce(seatName(room.seats[game.turn]), mover, game.events.at(-1)?.timed_out ?? false);
  }

  /**
   * @param {string} name
   * @param {SeatConnection | undefined} mover
   * @param {boolean} followsTimeOut
   */
  #announce(name, mover, followsTimeOut) {
    const turn = `${Boolean(mover)} ${name}`;
    if (turn === this.#announced) return;
    this.#announced = turn;
    const show = mover && button(t("curtain.show"), () => this.#lift(mover), { icon: "eye" });
    fill(this.element, h("h2", {}, t(mover ? "curtain.pass" : "curtain.wait", { name })), show);
    // The button lies where Draw and Done do, and not even a repeated key may show the next rack.
    if (show) show.disabled = true;
    this.#after(followsTimeOut ? LATE_TAP_MS : DOUBLE_TAP_MS, () => {
      if (show) show.disabled = false;
      show?.focus();
    });
  }

  /** @param {SeatConnection} connection */
  #lift(connection) {
    this.#open = connection;
    this.#announced = "";
    // While it fades, the curtain takes the second half of a double tap.
    this.element.classList.add("lifting");
    this.#after(DOUBLE_TAP_MS, () => {
      this.element.hidden = true;
    });
    this.#draw(withCurrentTime(connection), connection);
  }

  /**
   * @param {number} ms
   * @param {() => void} then
   */
  #after(ms, then) {
    clearTimeout(this.#tapTimer);
    this.#tapTimer = setTimeout(then, ms);
  }
}

/** @param {StateMessage} state */
function isStoodIn({ room, you }) {
  return you !== null && room.seats[you].stand_in;
}

/** @param {SeatConnection} connection */
function progress({ state }) {
  return state?.game ? state.game.number * MOST_PLIES + state.game.ply : 0;
}

/**
 * A connection's state with the server's clock as it stands now, since the table sets its own by it.
 * @param {SeatConnection} connection
 */
function withCurrentTime({ state, receivedAt }) {
  const held = /** @type {StateMessage} */ (state);
  return { ...held, now: held.now + (Date.now() - receivedAt) / 1000 };
}
