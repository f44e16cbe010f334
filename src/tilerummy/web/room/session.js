/** This device at one table: a connection for each of its seats, and the screen that they feed. */

import { roomLink } from "../addresses/index.js";
import { backend } from "../backend/index.js";
import { backUpSeats, dropSeats } from "../page/kept-seats.js";
import { fetchResults } from "../page/results.js";
import { followUpgrade } from "../page/upgrade.js";
import { keepSeats } from "../storage/seats.js";
import { reloadWithSeats } from "./change-table.js";
import { ConnectionNotice } from "./connection-notice.js";
import { GameScreen } from "./game-screen.js";
import { Lobby } from "./lobby.js";
import { showNoTable } from "./no-table.js";
import { mustSayBack } from "./sign-of-life.js";
import { Talk } from "./talk.js";

/** @import { RoomConnection } from "../backend/backend.js" */
/** @import { Rules, StateMessage, WelcomeMessage } from "../backend/protocol.js" */

/**
 * One seat's connection, or a spectator's.
 * @typedef {object} SeatConnection
 * @property {string | null} token
 * @property {RoomConnection} socket
 * @property {StateMessage | null} state
 * @property {number} receivedAt When the state came, by this device's clock.
 * @property {boolean} lost
 */

/**
 * @typedef {object} RoomContext
 * @property {string} code
 * @property {string[]} tokens
 * @property {Rules} rules
 * @property {string | null} address Where other devices reach the server, if they can.
 * @property {SeatConnection[]} connections
 * @property {Talk} talk
 * @property {() => void} follow Leaves the last result for whatever the table does now.
 */

/** No one waits for a spectator, whose screen may have no one at it, so it follows by itself. */
const SPECTATORS_RESULT_MS = 15_000;

export class RoomSession {
  /** @type {Lobby | GameScreen | null} */
  #screen = null;
  /** @type {WelcomeMessage | null} */
  #welcome = null;
  #notice = new ConnectionNotice(() => {
    for (const { socket } of this.#connections) socket.check();
  });
  /** What the screen was built for. Other rules or players need a new one. */
  #screenKey = "";
  /** The game whose result the player has chosen to leave. */
  #resultLeft = 0;
  #followTimer = 0;
  /** @type {Set<SeatConnection>} */
  #comingBack = new Set();
  #talk;
  #seats;
  #connections;

  /**
   * @param {string} code
   * @param {string[]} tokens None for a spectator, several for pass-and-play.
   */
  constructor(code, tokens) {
    this.#seats = { code, tokens };
    this.#connections = (tokens.length > 0 ? tokens : [null]).map((token) => this.#open(token));
    this.#talk = new Talk(code, this.#connections[0]);
    // At the end of a touch, so that the answer redraws nothing under a finger.
    for (const type of ["pointerup", "keyup"]) {
      addEventListener(type, () => this.#sayBack("touch"));
    }
  }

  /** @param {string | null} token */
  #open(token) {
    const socket = backend.connect(this.#seats.code, token, {
      welcome: (welcome) => {
        // An upgrade drops every socket, so a second welcome may come from a new release.
        if (this.#welcome) followUpgrade(() => this.#isAtRest());
        if (this.#welcome && this.#welcome.protocol !== welcome.protocol) location.reload();
        this.#welcome = welcome;
      },
      state: (state) => {
        connection.state = state;
        connection.receivedAt = Date.now();
        this.#show(connection);
      },
      draft: (draft) => this.#screen instanceof GameScreen && this.#screen.showDraft(draft),
      ownDraft: ({ draft, verdict }) => {
        const { state } = connection;
        if (!state?.game) return;
        // A rack that is uncovered later is drawn from this state.
        connection.state = { ...state, game: { ...state.game, draft, verdict } };
        if (this.#screen instanceof GameScreen) this.#screen.showOwnDraft(connection);
      },
      talk: ({ lines }) => this.#talk.hear(lines),
      status: (status, cause) => {
        connection.lost = status === "offline";
        if (this.#screen instanceof GameScreen) this.#screen.showIfLost(connection);
        this.#notice.show(
          this.#connections.some(({ lost }) => lost),
          cause,
        );
      },
      closed: (error) => this.#end(error, token),
    });
    /** @type {SeatConnection} */
    const connection = { token, socket, state: null, receivedAt: 0, lost: false };
    return connection;
  }

  /** @param {SeatConnection} connection The one whose state is new. */
  #show(connection) {
    // On a shared device the states come in any order, so the first seat's chooses the screen.
    const [{ state }] = this.#connections;
    if (!this.#welcome || !state || this.#connections.some((other) => !other.state)) return;
    const isArriving = !this.#screen;
    if (isArriving) this.#rememberSeats();
    if (this.#screen instanceof GameScreen && this.#keepsResult(this.#screen, state)) {
      if (state.you === null) {
        this.#followTimer ||= setTimeout(() => this.#follow(), SPECTATORS_RESULT_MS);
      }
      return this.#screen.keepResult(state);
    }
    const key = screenKey(state);
    if (!this.#screen || key !== this.#screenKey) {
      if (this.#screen instanceof GameScreen) this.#screen.destroy();
      this.#screenKey = key;
      this.#screen = new (state.game ? GameScreen : Lobby)({
        ...this.#seats,
        ...this.#welcome,
        connections: this.#connections,
        talk: this.#talk,
        follow: () => this.#follow(),
      });
    }
    const source =
      connection.state?.game && screenKey(connection.state) === key
        ? connection
        : this.#connections[0];
    this.#screen.update(source.state ?? state, source);
    this.#talk.update(state);
    this.#sayBack(isArriving ? "arrival" : null);
  }

  /**
   * @param {GameScreen} screen
   * @param {StateMessage} state
   */
  #keepsResult({ endedGame }, { room, game, you }) {
    const hasGoneOn = endedGame > this.#resultLeft && game?.number !== endedGame;
    return hasGoneOn && (you === null || room.seats[you].note === "behind");
  }

  #follow() {
    clearTimeout(this.#followTimer);
    this.#followTimer = 0;
    if (this.#screen instanceof GameScreen) this.#resultLeft = this.#screen.endedGame;
    this.#show(this.#connections[0]);
  }

  /**
   * Tells the table that a player is here, for each of this device's seats that needs it.
   * @param {import("./sign-of-life.js").Sign} sign
   */
  #sayBack(sign) {
    for (const connection of this.#connections) {
      const { state, socket, receivedAt } = connection;
      if (!state || this.#comingBack.has(connection)) continue;
      if (!mustSayBack(state, state.now + (Date.now() - receivedAt) / 1000, sign)) continue;
      this.#comingBack.add(connection);
      const done = () => this.#comingBack.delete(connection);
      socket.command({ type: "back", game: state.game?.number ?? 0 }).then(done, done);
    }
  }

  #isAtRest() {
    return this.#connections.every(
      ({ lost, state }) => !lost && (state?.you === null || state?.game?.turn !== state?.you),
    );
  }

  /** Takes the seat's token out of the address bar, which people copy to invite their friends. */
  #rememberSeats() {
    const { code, tokens } = this.#seats;
    if (tokens.length > 0) {
      keepSeats(this.#seats);
      backUpSeats();
    }
    history.replaceState({ tokens }, "", roomLink(code));
  }

  /**
   * @param {{code: string}} error
   * @param {string | null} token
   */
  #end(error, token) {
    const { code, tokens } = this.#seats;
    for (const { socket } of this.#connections) socket.close();
    clearTimeout(this.#followTimer);
    if (this.#screen instanceof GameScreen) this.#screen.destroy();
    this.#notice.show(false);
    if (["bad-token", "seat-removed"].includes(error.code)) {
      const others = tokens.filter((other) => other !== token);
      if (others.length > 0 && error.code === "seat-removed")
        return reloadWithSeats(code, tokens, others);
      fetchResults([this.#seats]);
      dropSeats(this.#seats);
      history.replaceState(null, "", roomLink(code));
    }
    showNoTable(error);
  }
}

/** @param {StateMessage} state */
function screenKey({ room, game }) {
  return `${room.rules_version} ${game ? room.seats.map(({ id }) => id) : "waiting"}`;
}
