/** Shows the room's notice, with the button that answers it. */

import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { ignoreLateTaps } from "../ui/late-taps.js";
import { t } from "../words/index.js";
import { send } from "./commands.js";
import { reloadToJoin } from "./join.js";
import { noticeOf } from "./notice-of.js";
import { lastSeen } from "./seen.js";

/** @import { StateMessage } from "../backend/protocol.js" */
/** @import { SeatConnection } from "./session.js" */

export class Notices {
  element = h("div", { class: "game-notice", role: "status", hidden: true });
  /** The notice on show, so that it is not rebuilt under a finger. */
  #shown = "";
  #turnsSeen = "";
  #timer = 0;
  /** @type {() => unknown} */
  #answer = () => {};

  /**
   * @param {StateMessage} state
   * @param {SeatConnection} connection
   */
  update(state, connection) {
    this.stop();
    const now = (connection.state?.now ?? 0) + (Date.now() - connection.receivedAt) / 1000;
    const notice = noticeOf(state, {
      now,
      isWatching: connection.token === null,
      reissueSeen: lastSeen(state.room.code, "reissue").read(),
      hasSeenTurns: this.#turnsSeen === turnsId(state),
    });
    const wait = (state.game?.stand_in_at ?? 0) - now;
    if (wait > 0) this.#timer = setTimeout(() => this.update(state, connection), wait * 1000);
    this.#answer = () => notice?.answer && this.#carryOut(notice.answer, state, connection);
    const id = JSON.stringify(notice);
    if (id === this.#shown) return;
    this.#shown = id;
    this.element.hidden = !notice;
    if (!notice) return fill(this.element);
    const label = notice.answer && t(`notice.answer.${notice.answer}`);
    fill(
      this.element,
      h("span", {}, t(notice.key, notice.params)),
      label && ignoreLateTaps(button(label, () => this.#answer(), { kind: "small" })),
    );
  }

  stop() {
    clearTimeout(this.#timer);
  }

  /**
   * @param {import("./notice-of.js").Answer} answer
   * @param {StateMessage} state
   * @param {SeatConnection} connection
   */
  #carryOut(answer, state, connection) {
    const game = state.game?.number ?? 0;
    switch (answer) {
      case "back":
        return send(connection, { type: "back", game });
      case "resume":
        return send(connection, { type: "pause", game, paused: false });
      case "stand-in":
        return send(connection, { type: "stand-in", seat: state.game?.turn ?? 0 });
      case "sit":
        return reloadToJoin();
      case "turns-seen":
        this.#turnsSeen = turnsId(state);
        break;
      case "reissue-seen": {
        const seen = lastSeen(state.room.code, "reissue");
        seen.write(state.room.reissues.find(({ number }) => number > seen.read())?.number ?? 0);
      }
    }
    return this.update(state, connection);
  }
}

/** @param {StateMessage} state */
function turnsId({ game }) {
  return JSON.stringify([game?.number, game?.stand_in_turns]);
}
