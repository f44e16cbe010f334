/** Faces, places at the table, and which changes of a game are marked as events. */

import "./local-storage.js";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { keepPortrait, keptPortrait } from "../../src/tilerummy/web/faces/choice.js";
import { playersOf } from "../../src/tilerummy/web/table/state/seats.js";
import { effects, stateOf, turnOf, updated } from "./tables.js";

const sounds = (state) => effects(state, "alert").map(({ name }) => name);

test("a kept face and colour come back, but not those that a server would refuse", () => {
  const sample = new URL("../stored/portraits-1/browser-storage.json", import.meta.url);
  for (const [key, text] of Object.entries(JSON.parse(readFileSync(sample, "utf8")))) {
    localStorage.setItem(key, text);
  }
  assert.deepEqual(keptPortrait(), { face: "panda", colour: "pink" });
  keepPortrait({ face: "dragon", colour: "blue" });
  assert.deepEqual(keptPortrait(), { face: undefined, colour: "blue" });
});

test("the viewer sits nearest, and the others follow clockwise", () => {
  const seats = ["A", "B", "C", "D"].map((name) => ({ name, label: null }));
  const places = (you) => {
    const { view, rules } = stateOf({ you, room: { seats }, rack_sizes: [6, 1, 1, 1] });
    return playersOf(view, rules.traits).map(({ place }) => place);
  };
  assert.deepEqual(places(2), ["top", "end", "near", "start"]);
  assert.deepEqual(places(null), ["near", "start", "top", "end"]);
});

test("a deal is marked once, and not for one who arrives later", () => {
  assert.deepEqual(sounds(stateOf()), ["deal"]);
  assert.deepEqual(sounds(updated(stateOf(), {})), []);
  assert.deepEqual(sounds(stateOf({ ply: 4 })), []);
  const events = [turnOf({ ply: 0, seat: 1, kind: "draw", drew: 1 })];
  assert.deepEqual(sounds(stateOf({ ply: 1, events })), ["deal"]);
});

test("only another player's drawn tile flies to their seat", () => {
  const events = [0, 1].map((seat) => turnOf({ ply: seat, seat, kind: "draw", drew: 1 }));
  const state = updated(stateOf(), { ply: 2, events });
  assert.deepEqual(effects(state, "draws")[0].seats, [1]);
  assert.deepEqual(sounds(state), ["draw", "turn"]);
});

test("a win is celebrated as it happens, and not for the loser", () => {
  const events = [turnOf({ ply: 0, seat: 0, kind: "play", played: "r10" })];
  const ending = (winners) => ({ ply: 1, turn: null, events, outcome: { winners } });
  const marks = (state) => [effects(state, "win").length, ...sounds(state)];
  assert.deepEqual(marks(updated(stateOf(), ending([0]))), [1, "win"]);
  assert.deepEqual(marks(updated(stateOf(), ending([1]))), [0, "end"]);
  assert.deepEqual(marks(stateOf(ending([0]))), [0]);
  const resigned = { turn: null, outcome: { winners: [0] } };
  assert.deepEqual(marks(updated(stateOf(), resigned)), [1, "win"]);
  const match = { over: true, winners: [0] };
  assert.deepEqual(marks(updated(stateOf(), { ...ending([1]), match })), [1, "win"]);
});
