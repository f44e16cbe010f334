/** The tab's title, sound and vibration: what reaches a player who is looking elsewhere. */

import { stored } from "../../storage/stored.js";
import { t } from "../../words/index.js";

export const alertChoices = stored("alerts", 1, () => ({ sound: false, vibration: true }));

/** Notes are in hertz, `gap` and `ring` in seconds, and vibrations in milliseconds. */
const CHIME = { gap: 0.13, ring: 0.3, buzz: /** @type {number[]} */ ([]) };
const CLICK = { ...CHIME, gap: 0.055, ring: 0.05 };
const LATEST_SOUND_MS = 500;
const SIGNALS = {
  turn: { ...CHIME, notes: [587, 880], buzz: [70] },
  hurry: { ...CHIME, notes: [784, 784, 784], buzz: [50, 70, 50, 70, 50] },
  tiles: { ...CHIME, notes: [220] },
  deal: { ...CLICK, notes: [620, 740, 560, 700, 660, 780, 600, 720, 840] },
  draw: { ...CLICK, notes: [420, 560] },
  win: { ...CHIME, notes: [523, 659, 784, 659, 880, 1047], ring: 0.6, buzz: [60, 60, 140] },
  end: { ...CHIME, notes: [523, 440, 523], gap: 0.18, ring: 0.5 },
};

export class Alerts {
  #title = document.title;
  /** @type {AudioContext | null} */
  #audio = null;
  #life = new AbortController();

  constructor() {
    // Browsers let sound begin only from a gesture.
    const wake = () => alertChoices.read().sound && this.#context().resume();
    const { signal } = this.#life;
    for (const type of ["pointerup", "keydown"]) addEventListener(type, wake, { signal });
  }

  destroy() {
    this.#life.abort();
    this.showTurn(false);
    this.#audio?.close();
  }

  /** @param {boolean} isMine */
  showTurn(isMine) {
    document.title = isMine ? t("table.turn-title", { title: this.#title }) : this.#title;
  }

  /** @param {keyof typeof SIGNALS} name */
  async signal(name) {
    const { sound, vibration } = alertChoices.read();
    const { notes, gap, ring, buzz } = SIGNALS[name];
    if (navigator.userActivation?.hasBeenActive === false) return;
    if (vibration && buzz.length > 0) navigator.vibrate?.(buzz);
    if (!sound) return;
    // A browser may hold sound back until the next touch, when all that was due would ring at once.
    const due = Date.now();
    await this.#context().resume();
    if (Date.now() - due > LATEST_SOUND_MS) return;
    for (const [index, note] of notes.entries()) this.#play(note, index * gap, ring);
  }

  #context() {
    this.#audio ??= new AudioContext();
    return this.#audio;
  }

  /**
   * @param {number} frequency
   * @param {number} delay
   * @param {number} ring
   */
  #play(frequency, delay, ring) {
    const audio = this.#context();
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { frequency, type: "triangle" });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.2, start).exponentialRampToValueAtTime(0.001, start + ring);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + ring);
  }
}
