import assert from "node:assert/strict";
import { test } from "node:test";
import { tailOf, tapGathers } from "../../src/tilerummy/web/table/draft/picking.js";
import { declarations } from "../../src/tilerummy/web/table/draft/rows.js";
import { deskOf, FELT, HOME, held, laid, onto, placed, rackOf, tableOf } from "./desks.js";

const RUN = "r3 r4 r5 r6 r7";

// The table, the rack tiles dropped, the tile aimed at, its side, and the result.
const DROPS = [
  ["b4 b5 b6", "b3", "b6", 1, "b3 b4 b5 b6"],
  ["b4 b5 b6", "b8 b7", "b4", -1, "b4 b5 b6 b7 b8"],
  ["k8 o8 r8", "b8", "r8", 1, "k8 b8 o8 r8"],
  [RUN, "r5", "r3", 0, "r3 r4 r5 | r5 r6 r7"],
  [RUN, "r5 r6", "r3", 0, "r3 r4 r5 r6 | r5 r6 r7"],
  ["b4 b5 b6", "j", "b4", 0, "j=b3 b4 b5 b6"],
  ["b4 b5 b6", "j", "b6", 0, "b4 b5 b6 j=b7"],
  ["b11 b12 b13", "j", "b13", 1, "j=b10 b11 b12 b13"],
  ["r4 j=r5 r6", "r5", "r4", 0, "j | r4 r5 r6"],
  ["r5 r6 j=r7", "r3", "r5", 0, "r3 j=r4 r5 r6"],
  ["b3 r3 j=3", "o3", "j", 0, "b3 o3 r3 | j"],
  ["b3 r3 j=3", "o3", "b3", 0, "b3 o3 r3 j=3"],
  ["k3 b3 r3 j=3", "o3", "b3", 0, "j | k3 b3 o3 r3"],
  ["b4 b5 b6", "b9", "b4", -1, "b4 b5 b6 b9"],
  ["b4 b5 b6", "k9", "b4", 1, "b4 k9 b5 b6"],
];
for (const [table, tiles, aim, side, result] of DROPS) {
  test(`${tiles} dropped on the ${aim} of ${table} gives ${result}`, () => {
    const desk = deskOf(table, tiles);
    desk.move(held(desk, tiles), onto(desk, aim, side));
    assert.equal(tableOf(desk), result);
  });
}

test("a 1 follows 13 only where the rules allow it", () => {
  for (const [oneHigh, fault] of [
    [true, null],
    [false, "bad-set"],
  ]) {
    const desk = deskOf("r11 r12 r13", "r1", { oneHigh });
    desk.move(held(desk, "r1"), onto(desk, "r11"));
    assert.equal(desk.play.fault, fault);
  }
});

test("pulling a middle tile splits a run, and putting it back joins it", () => {
  const desk = deskOf(RUN, "k1");
  desk.move(laid(desk, "r5"), { on: "felt", spot: { x: 0, y: 3 } });
  assert.equal(tableOf(placed(desk)), "r3 r4 | r5 | r6 r7");
  desk.move(laid(desk, "r5"), onto(desk, "r4"));
  assert.equal(tableOf(desk), RUN);
  assert.equal(desk.touched, false);
});

test("a group stays together when a tile is pulled from it", () => {
  const desk = deskOf("k4 b4 o4 r4", "k1");
  desk.move(laid(desk, "b4"), FELT);
  assert.equal(tableOf(desk), "b4 | k4 o4 r4");
});

test("two sets laid at once become two rows", () => {
  const desk = deskOf("", "k1 k2 k3 b9 o9 r9");
  desk.move(held(desk, "k1 k2 k3 b9 o9 r9"), FELT);
  assert.equal(tableOf(desk), "b9 o9 r9 | k1 k2 k3");
  assert.equal(desk.play.value, 33);
});

test("a table tile cannot go to the rack, unless its twin was played", () => {
  const desk = deskOf(RUN, "r7");
  const [tableTile] = laid(desk, "r7");
  assert.equal(desk.move([tableTile], HOME), false);
  desk.move(held(desk, "r7"), FELT);
  assert.equal(desk.move([tableTile], HOME), true);
  assert.equal(tableOf(desk), "r3 r4 r5 r6 | r7");
  assert.equal(desk.play.played, "");
});

test("one tile with two jokers waits to be declared", () => {
  const desk = deskOf("", "r9 j j");
  desk.move(held(desk, "r9 j j"), FELT);
  assert.equal(desk.play.fault, "joker-undeclared");
  const choices = declarations(desk.draft.rows[0].tiles, false);
  assert.deepEqual(
    choices.map(({ value }) => value),
    [24, 27, 30, 27],
  );
  desk.declare(choices[2].tiles);
  assert.equal(desk.play.marked, "+r9 +j=r10 +j=r11");
  assert.equal(desk.play.fault, null);
});

test("a tail is the rest of a row or, on the rack, the set that a tile begins", () => {
  const desk = deskOf(RUN, "k1 k2 k3 b9");
  assert.deepEqual(tailOf(desk.draft, laid(desk, "r5")[0], false), laid(desk, "r5 r6 r7"));
  assert.deepEqual(tailOf(desk.draft, held(desk, "k1")[0], false), held(desk, "k1 k2 k3"));
});

test("a tap gathers a tile that goes with the selection, and otherwise puts it down", () => {
  const desk = deskOf("k4 b4 o4 r4 | r6 j=r7 r8", "b3 b5 r7 r9 k13");
  const gathers = (tiles, tile) => tapGathers(desk.draft, held(desk, tiles), ...laid(desk, tile));
  assert.equal(gathers("b3 b5", "b4"), true);
  assert.equal(gathers("r9", "r8"), false);
  assert.equal(gathers("r7", "r8"), false);
  assert.equal(gathers("k13", "r8"), false);
});

test("undo, redo and reset, which can itself be undone", () => {
  const desk = deskOf(RUN, "k1 r8 b2");
  desk.move(held(desk, "r8"), onto(desk, "r3"));
  desk.move(held(desk, "k1"), FELT);
  desk.undo();
  assert.equal(rackOf(desk), "k1 _ b2");
  desk.redo();
  desk.reset();
  assert.deepEqual([tableOf(desk), rackOf(desk)], [RUN, "k1 r8 b2"]);
  desk.undo();
  assert.equal(desk.play.played, "r8 k1");
});

test("arranging takes from the rack only what the table lacks", () => {
  const desk = deskOf(RUN, "r5 r5 k1");
  desk.arrange("r3 r4 r5 | r5 r6 r7 | o13");
  assert.deepEqual([tableOf(desk), rackOf(desk)], ["r3 r4 r5 | r5 r6 r7", "_ r5 k1"]);
  desk.arrange("r3 r4");
  assert.deepEqual([desk.play.played, rackOf(desk)], ["", "r5 r5 k1"]);
});

test("putting a take back fetches its tiles from the table too", () => {
  const desk = deskOf(RUN, "k1");
  desk.take({ from: "river", index: 0 }, [{ tile: "r8", colour: "r", number: 8 }]);
  desk.move(held(desk, "r8"), onto(desk, "r3"));
  desk.take(null);
  assert.deepEqual([tableOf(desk), rackOf(desk), desk.draft.take], [RUN, "k1", null]);
});
