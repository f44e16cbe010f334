/** The big tap-to-pass clock. With no time limit it counts up. */

import { stored } from "../storage/stored.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { DOUBLE_TAP_MS } from "../ui/late-taps.js";
import { t } from "../words/index.js";
import { beep } from "./beep.js";
import { clockText, paused, tapped, used, waitingFor } from "./turn-clock.js";

/** @import { Options } from "../backend/protocol.js" */
/** @import { Clock } from "./turn-clock.js" */

const WARNING_SECONDS = 10;
const TICK_MS = 100;

const savedClock = stored("score-clock", 1, waitingFor);
const soundOn = stored("score-sound", 1, () => true);

/**
 * @param {Options} options
 * @param {boolean} [hasDiscards]
 */
function penaltyText({ timeout_draw: draw, failed_move_draw: failed }, hasDiscards) {
  if (hasDiscards) return t("timer.up-discards");
  if (!draw || !failed) return t("timer.up-plain");
  return t("timer.up", { draw: Number(draw), failed: Number(failed) });
}

export class ClockFace {
  #clock = savedClock.read();
  /** @type {string[]} */
  #names = [];
  #limit = 0;
  #penalty = "";
  /** @type {number | null} The second on show. */
  #shown = null;
  #ticker = 0;
  /** @type {Promise<WakeLockSentinel | null> | undefined} */
  #wakeLock;
  #name = h("span", { class: "clock-name" });
  #time = h("span", { class: "clock-time", role: "timer" });
  #prompt = h("span", { class: "clock-prompt" });
  #bar = h("span", { class: "clock-bar" });
  #face = h(
    "button",
    { type: "button", class: "clock-face", onclick: () => this.#tap() },
    this.#name,
    this.#time,
    this.#prompt,
    this.#bar,
  );
  #seats = h("div", { class: "clock-seats", role: "group", "aria-label": t("timer.seats") });
  #pause = button(t("timer.pause"), () => this.pause(), {
    icon: "pause",
  });
  #sound = button(t("timer.sound"), () => this.#setSound(!soundOn.read()), { icon: "sound" });
  element = h(
    "section",
    { class: "stack turn-clock", "aria-label": t("timer.title") },
    this.#face,
    this.#seats,
    h("div", { class: "clock-tools" }, this.#pause, this.#sound),
  );

  constructor() {
    this.#sound.setAttribute("aria-pressed", `${soundOn.read()}`);
    savedClock.watch(() => this.#names.length > 0 && this.#show(savedClock.read()));
    // The browser drops a wake lock whenever the page is hidden.
    document.addEventListener("visibilitychange", () => this.#stayAwake());
  }

  /**
   * @param {string[]} names
   * @param {Options} options With none, the clock counts up.
   * @param {boolean} [hasDiscards]
   */
  setUp(names, options, hasDiscards) {
    this.#names = names;
    this.#limit = Number(options.turn_seconds ?? 0);
    this.#penalty = penaltyText(options, hasDiscards);
    const turnTo = (/** @type {number} */ seat) => () => this.#set(waitingFor(seat));
    fill(
      this.#seats,
      names.map((name, seat) => button(name, turnTo(seat), { kind: "small" })),
    );
    const clock = savedClock.read();
    this.#set(clock.seat < names.length ? clock : waitingFor());
  }

  pause() {
    this.#set(paused(this.#clock, Date.now()));
  }

  reset() {
    this.#set(waitingFor(this.#clock.seat));
  }

  #tap() {
    const now = Date.now();
    const { since } = this.#clock;
    // By time alone, since a slapping hand lands anywhere on the face. The device's time may go back.
    if (since !== null && Math.abs(now - since) < DOUBLE_TAP_MS) return;
    this.#set(tapped(this.#clock, this.#names.length, now));
    this.#play("pass");
  }

  /** @param {boolean} on */
  #setSound(on) {
    soundOn.write(on);
    this.#sound.setAttribute("aria-pressed", `${on}`);
    this.#play("pass");
  }

  /** @param {Parameters<typeof beep>[0]} sound */
  #play(sound) {
    if (soundOn.read()) beep(sound);
  }

  /** @param {Clock} clock */
  #set(clock) {
    savedClock.write(clock);
    this.#show(clock);
  }

  /** @param {Clock} clock */
  #show(clock) {
    this.#clock = clock;
    this.#name.textContent = this.#names[clock.seat];
    this.#pause.disabled = clock.since === null;
    [...this.#seats.children].forEach((chip, seat) => {
      chip.setAttribute("aria-pressed", `${seat === clock.seat}`);
    });
    clearInterval(this.#ticker);
    if (clock.since !== null) this.#ticker = setInterval(() => this.#tick(), TICK_MS);
    this.#shown = null;
    this.#tick();
    this.#stayAwake();
  }

  #tick() {
    const spent = Math.floor(used(this.#clock, Date.now()) / 1000);
    const seconds = this.#limit ? Math.max(0, this.#limit - spent) : spent;
    if (seconds === this.#shown) return;
    const phase = this.#phase(seconds);
    if (this.#shown !== null && (phase === "warning" || phase === "up")) this.#play(phase);
    this.#shown = seconds;
    this.#face.dataset.phase = phase;
    this.#time.textContent = clockText(seconds);
    this.#time.classList.toggle("long", seconds >= 3600);
    this.#bar.style.scale = `${this.#limit ? seconds / this.#limit : 0} 1`;
    const next = this.#names[(this.#clock.seat + 1) % this.#names.length];
    const whenStopped = t(this.#clock.banked ? "timer.resume" : "timer.start");
    const whenRunning = phase === "up" ? this.#penalty : t("timer.pass", { name: next });
    this.#prompt.textContent = phase === "standing" ? whenStopped : whenRunning;
  }

  /** @param {number} seconds */
  #phase(seconds) {
    if (this.#clock.since === null) return "standing";
    if (!this.#limit || seconds > Math.min(WARNING_SECONDS, this.#limit / 2)) return "running";
    return seconds > 0 ? "warning" : "up";
  }

  /** Only secure pages may keep the screen on; elsewhere the clock still keeps time. */
  #stayAwake() {
    this.#wakeLock?.then((lock) => lock?.release());
    const isWanted = this.#clock.since !== null && !document.hidden;
    this.#wakeLock = isWanted ? navigator.wakeLock?.request().catch(() => null) : undefined;
  }
}
