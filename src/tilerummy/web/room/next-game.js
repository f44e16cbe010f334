/** The call for the next game: who has answered it, and the way on when it began without you. */

import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { listText, t } from "../words/index.js";
import { send } from "./commands.js";

/** @import { Seat, StateMessage } from "../backend/protocol.js" */
/** @import { SeatConnection } from "./session.js" */

export class NextGame {
  /** @type {() => unknown} */
  #press = () => {};
  button = button("", () => this.#press(), { kind: "primary" });
  #text = h("p", { role: "status" });
  #force = button(t("call.without-waiting"), () => this.#call(true), { kind: "small" });
  status = h("div", { class: "end-call small", hidden: true }, this.#text, this.#force);
  #game = 0;
  #connections;

  /** @param {SeatConnection[]} connections */
  constructor(connections) {
    this.#connections = connections;
  }

  /**
   * @param {StateMessage} state
   * @param {number} game The one that has ended.
   */
  update({ room }, game) {
    const own = this.#connections.flatMap(({ state }) => state?.you ?? []);
    const others = room.seats.filter((_, index) => !own.includes(index));
    const ready = others.filter(({ note }) => note === "ready");
    const awaited = others.filter(({ note, stand_in }) => note === "behind" && !stand_in);
    const isReady = own.length > 0 && own.every((seat) => room.seats[seat]?.note === "ready");
    const kind = room.status === "over" ? "rematch" : "next";
    this.#game = game;
    this.#press = () => this.#call(false);
    this.button.hidden = own.length === 0;
    this.button.disabled = isReady;
    this.#force.hidden = !isReady;
    const [key, seats] = isReady ? ["call.waiting", awaited] : [`call.${kind}`, ready];
    const text = seats.length > 0 ? t(key, namesOf(seats)) : "";
    this.#show(t(`end.${kind}`), text);
  }

  /**
   * The table has gone on, and this screen stays until its player is ready.
   * @param {StateMessage} state
   * @param {() => void} moveOn
   */
  offerToFollow({ game, room, you }, moveOn) {
    const place = game ? "game" : "lobby";
    const isStoodIn = you !== null && room.seats[you].stand_in;
    const text = t(isStoodIn ? "notice.bot-plays" : `call.${place}-open`);
    this.#press = moveOn;
    this.button.hidden = this.button.disabled = false;
    this.#force.hidden = true;
    this.#show(t(`call.to-${place}`), you === null ? "" : text);
  }

  /**
   * @param {string} label
   * @param {string} text
   */
  #show(label, text) {
    this.button.textContent = label;
    if (this.#text.textContent !== text) this.#text.textContent = text;
    this.status.hidden = !text && this.#force.hidden;
  }

  /** @param {boolean} without_waiting */
  #call(without_waiting) {
    const command = /** @type {const} */ ({ type: "next-game", game: this.#game, without_waiting });
    return Promise.all(this.#connections.map((connection) => send(connection, command)));
  }
}

/** @param {Seat[]} seats */
function namesOf(seats) {
  const names = seats.map(({ name, online }) => (online ? name : t("call.away", { name })));
  return { names: listText(names), count: seats.length };
}
