/** The clock's sounds, each a few notes as [hertz, seconds]. */

const SOUNDS = {
  pass: [[660, 0.08]],
  warning: [[880, 0.06]],
  up: [
    [587, 0.25],
    [494, 0.25],
    [392, 0.7],
  ],
};

/** @type {AudioContext | undefined} */
let audio;

/** @param {keyof typeof SOUNDS} name */
export function beep(name) {
  // Browsers stay silent until the first tap, and would then play all that had queued.
  if (navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  audio.resume();
  let start = audio.currentTime;
  for (const [frequency, seconds] of SOUNDS[name]) {
    const note = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.5, start).exponentialRampToValueAtTime(0.02, start + seconds);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    start += seconds;
    note.stop(start);
  }
  if (name === "up") navigator.vibrate?.(400);
}
