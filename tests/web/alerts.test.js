/** A sound is played when it is due, or not at all. */

import "./local-storage.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { Alerts, alertChoices } from "../../src/tilerummy/web/table/screen/alerts.js";

/** Signals a turn in a browser that lets sound begin `heldMs` later, and gives the notes played. */
async function notesAfter(heldMs, { mock }) {
  const notes = [];
  const ignore = () => node;
  const gain = { setValueAtTime: () => gain, exponentialRampToValueAtTime: ignore };
  const node = { connect: ignore, start: ignore, stop: ignore, gain };
  mock.timers.enable({ apis: ["Date"] });
  globalThis.navigator ??= {};
  Object.assign(globalThis, {
    document: { title: "" },
    addEventListener: ignore,
    AudioContext: class {
      resume = async () => mock.timers.tick(heldMs);
    },
    GainNode: class {
      gain = gain;
    },
    OscillatorNode: class {
      constructor(_, { frequency }) {
        Object.assign(this, node, { start: () => notes.push(frequency) });
      }
    },
  });
  alertChoices.write({ sound: true, vibration: false });
  await new Alerts().signal("turn");
  return notes;
}

test("a sound waits a moment for the speaker to wake", async (context) => {
  assert.deepEqual(await notesAfter(100, context), [587, 880]);
});

test("a sound that was held back until a later touch is dropped", async (context) => {
  assert.deepEqual(await notesAfter(5_000, context), []);
});
