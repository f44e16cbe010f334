/** The guard against the second half of a double tap, given events as iOS sends them. */

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";

const page = new EventTarget();
globalThis.addEventListener = page.addEventListener.bind(page);
const { DOUBLE_TAP_MS, dropSecondTap } = await import("../../src/tilerummy/web/ui/late-taps.js");

let now = 0;
beforeEach(() => {
  now += 10_000;
});

/** Whether the event gets through. */
function send(type, fields) {
  const event = Object.assign(new Event(type, { cancelable: true }), { x: 0, y: 0 }, fields);
  return page.dispatchEvent(Object.defineProperty(event, "timeStamp", { value: now }));
}

/** The events of one tap that get through. */
function tap({ after = 100, x = 0, pointerType = "touch", detail = 1 } = {}) {
  now += after;
  const pointer = (type) => send(type, { x, pointerType, detail: 0 }) && type;
  const mouse = (type) => send(type, { x, detail }) && type;
  const steps =
    pointerType === "mouse"
      ? [pointer("pointerdown"), mouse("mousedown"), pointer("pointerup")]
      : [pointer("pointerdown"), pointer("pointerup"), mouse("mousedown")];
  return [...steps, mouse("click")].filter(Boolean);
}

const clicks = (how) => tap(how).includes("click");

function tapThatChangesTheView(how) {
  assert.ok(clicks(how));
  dropSecondTap();
}

test("a second tap neither presses nor clicks, though its detail is 1", () => {
  tapThatChangesTheView();
  assert.deepEqual(tap({ x: 12 }), ["pointerup"]);
});

test("the window runs from the first tap, so tapping on gets through", () => {
  tapThatChangesTheView();
  const after = DOUBLE_TAP_MS * 0.4;
  assert.deepEqual([clicks({ after }), clicks({ after }), clicks({ after })], [false, false, true]);
});

test("a quick tap on the next button counts, and ends the guard", () => {
  tapThatChangesTheView();
  assert.deepEqual([clicks({ x: 44, detail: 2 }), clicks({ x: 44, detail: 3 })], [true, true]);
});

test("quick taps that change no view all count", () => {
  assert.deepEqual([clicks(), clicks({ detail: 2 })], [true, true]);
});

test("a key is not held back, even while a stray finger is down", () => {
  tapThatChangesTheView();
  assert.equal(send("pointerdown", { pointerType: "touch" }), false);
  assert.equal(send("click", { detail: 0 }), true);
});

test("a mouse's double click is as slow or as quick as its owner has set it", () => {
  const pointerType = "mouse";
  tapThatChangesTheView({ pointerType });
  assert.deepEqual(tap({ pointerType, detail: 2, after: 900 }), ["pointerdown", "pointerup"]);
  assert.equal(clicks({ pointerType }), true);
});
