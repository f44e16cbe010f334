/** Reactions and chat. The panel takes its own space, and a new line shows over the players' names. */

import { faceElement } from "../faces/face.js";
import { stored } from "../storage/stored.js";
import { button, form, iconButton, submitButton } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { t } from "../words/index.js";
import { send } from "./commands.js";
import { lastSeen } from "./seen.js";

/** @import { Reaction, Seat, StateMessage, TalkLine } from "../backend/protocol.js" */
/** @import { SeatConnection } from "./session.js" */

const LONGEST_TEXT = 200;
const LINES_KEPT = 50;
const BUBBLE_MS = 5_000;
/** @type {Reaction[]} */
const REACTIONS = ["well-played", "oops", "thanks", "hello", "thinking", "good-game"];

const muted = stored("talk-muted", 1, () => false);

export class Talk {
  button = iconButton("talk", t("talk.title"), () => this.#setOpen(!this.#isOpen));
  bubble = h("div", { class: "talk-bubble", role: "status", onclick: () => this.#setOpen(true) });
  #log = h("div", { role: "log", "aria-label": t("talk.title"), tabindex: 0 });
  #input = h("input", {
    maxlength: LONGEST_TEXT,
    required: true,
    dir: "auto",
    autocomplete: "off",
    enterkeyhint: "send",
    placeholder: t("talk.message"),
    "aria-label": t("talk.message"),
  });
  #mute = button("", () => this.#toggleMute(), { kind: "quiet small" });
  #isOpen = false;
  #isInLobby = false;
  #hasCompany = false;
  #ownSeat = "";
  /** @type {Seat[]} */
  #seats = [];
  #latest = 0;
  #bubbleTimer = 0;
  #connection;
  #seen;

  /**
   * @param {string} code
   * @param {SeatConnection} connection
   */
  constructor(code, connection) {
    this.#connection = connection;
    this.#seen = lastSeen(code, "line");
    const reactions = REACTIONS.map((reaction) => {
      const react = () => send(connection, { type: "react", reaction });
      return button(t(`talk.reaction.${reaction}`), react, { kind: "small" });
    });
    const close = iconButton("close", t("ui.close"), () => this.#setOpen(false));
    close.classList.add("talk-close");
    this.button.classList.add("talk-button");
    this.button.dataset.caption = t("talk.title");
    this.panel = h(
      "section",
      { class: "talk", "aria-label": t("talk.title") },
      h("h2", {}, t("talk.title")),
      h("div", { class: "talk-lines" }, this.#log, this.#mute, close),
      h("div", { class: "talk-reactions" }, reactions),
      form(() => this.#say(), "talk-form", this.#input, submitButton(t("talk.send"), {})),
    );
    this.#draw();
  }

  /** @param {StateMessage} state */
  update({ room, you, game }) {
    const people = room.seats.filter(({ bot, note }) => !bot && note !== "left");
    const hasCompany = you !== null && !room.pass_and_play && people.length > 1;
    this.#seats = room.seats;
    this.#ownSeat = you === null ? "" : room.seats[you].id;
    if (hasCompany === this.#hasCompany && this.#isInLobby === !game) return;
    [this.#hasCompany, this.#isInLobby] = [hasCompany, !game];
    this.#draw();
  }

  /** @param {TalkLine[]} lines A new connection repeats those that are kept. */
  hear(lines) {
    const news = lines.filter(({ number }) => number > this.#latest);
    const last = news.at(-1);
    if (!last) return;
    this.#latest = last.number;
    this.#log.append(...news.map((line) => lineElement(line, this.#seats)));
    while (this.#log.children.length > LINES_KEPT) this.#log.firstElementChild?.remove();
    if (last.seat === this.#ownSeat) this.#seen.write(last.number);
    this.#draw();
    if (!this.#hasUnread) return;
    fill(this.bubble, lineElement(last, this.#seats));
    clearTimeout(this.#bubbleTimer);
    this.#bubbleTimer = setTimeout(() => fill(this.bubble), BUBBLE_MS);
  }

  get #hasUnread() {
    return !muted.read() && this.#latest > this.#seen.read();
  }

  #draw() {
    const isShown = this.#hasCompany && (this.#isOpen || this.#isInLobby);
    if (isShown && !muted.read() && this.#hasUnread) this.#seen.write(this.#latest);
    if (!this.#hasUnread) fill(this.bubble);
    this.panel.hidden = !isShown;
    this.button.hidden = !this.#hasCompany;
    this.button.setAttribute("aria-expanded", `${isShown}`);
    this.button.setAttribute("aria-label", t(this.#hasUnread ? "talk.unread" : "talk.title"));
    this.button.classList.toggle("unread", this.#hasUnread);
    this.#mute.textContent = t(muted.read() ? "talk.unmute" : "talk.mute");
    this.#log.hidden = muted.read();
    if (isShown) this.#log.scrollTop = this.#log.scrollHeight;
  }

  /** @param {boolean} isOpen */
  #setOpen(isOpen) {
    this.#isOpen = isOpen;
    this.#draw();
    // The input would bring up a phone's keyboard, which a reaction does not need.
    (isOpen ? this.#log : this.button).focus();
  }

  #toggleMute() {
    muted.write(!muted.read());
    this.#draw();
  }

  async #say() {
    const text = this.#input.value;
    const isSaid = await send(this.#connection, { type: "say", text });
    if (isSaid && this.#input.value === text) this.#input.value = "";
  }
}

/**
 * @param {TalkLine} line
 * @param {Seat[]} seats
 */
function lineElement({ seat, name, text, reaction }, seats) {
  const speaker = seats.find(({ id }) => id === seat);
  const said = text ?? t(`talk.reaction.${reaction}`);
  return h(
    "p",
    {},
    speaker && faceElement(speaker),
    h("b", {}, h("bdi", {}, name)),
    " ",
    h("bdi", {}, said),
  );
}
