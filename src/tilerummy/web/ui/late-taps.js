/** Taps that land on something which their owner has not yet seen. Keys are never held back. */

export const DOUBLE_TAP_MS = 450;
/** Less than the distance between the middles of two buttons. */
const DOUBLE_TAP_PIXELS = 30;

/** Where and when a finger last left a tap that counted. */
let first = { x: 0, y: 0, time: -Infinity };
let isMouse = false;
let isGuarded = false;
let isStray = false;

/** For a tap that changes the view: the second half of a double tap would land on the new one. */
export function dropSecondTap() {
  isGuarded = true;
}

/**
 * For controls that appear unasked, perhaps under a finger that was on its way to something else.
 * @template {HTMLElement} Controls
 * @param {Controls} controls
 */
export function ignoreLateTaps(controls) {
  controls.style.pointerEvents = "none";
  setTimeout(() => controls.style.removeProperty("pointer-events"), DOUBLE_TAP_MS);
  return controls;
}

/**
 * The first press that is no second half ends the guard.
 * @param {Event} press
 * @param {boolean} isSecondHalf
 */
function judge(press, isSecondHalf) {
  isGuarded &&= isSecondHalf;
  isStray = isGuarded;
  dropIfStray(press);
}

/** @param {Event} event */
function dropIfStray(event) {
  if (!isStray) return;
  event.preventDefault();
  event.stopPropagation();
}

/** @type {<Type extends keyof WindowEventMap>(type: Type, listener: (event: WindowEventMap[Type]) => void) => void} */
const watch = (type, listener) => globalThis.addEventListener?.(type, listener, true);

// iOS gives every tap a `detail` of 1, so a finger is judged by time and place.
watch("pointerdown", (event) => {
  isMouse = event.pointerType === "mouse";
  const isNear = Math.hypot(event.x - first.x, event.y - first.y) < DOUBLE_TAP_PIXELS;
  if (!isMouse) judge(event, isNear && event.timeStamp - first.time < DOUBLE_TAP_MS);
});
watch("pointerup", ({ x, y, timeStamp: time }) => {
  if (!isStray && !isMouse) first = { x, y, time };
});
// A mouse's `detail` follows its owner's setting. A select opens its list here, before any click.
watch("mousedown", (event) => (isMouse ? judge(event, event.detail > 1) : dropIfStray(event)));
watch("click", (event) => {
  // A key's click has no `detail`.
  if (event.detail) dropIfStray(event);
  isStray = false;
});
