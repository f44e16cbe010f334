/** No sequence of gestures, undos and incoming updates makes or loses a tile. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { tablePieces } from "../../src/tilerummy/web/table/draft/moves.js";
import { rackPieces, refolded } from "../../src/tilerummy/web/table/draft/rack.js";
import { GAP, packed, settled, stretches } from "../../src/tilerummy/web/table/draft/spots.js";
import { formatRows, parseRow, parseRows } from "../../src/tilerummy/web/tiles/notation.js";
import { editorOf } from "./editors.js";

const [GAMES, STEPS] = [120, 120];
// Few kinds of tile, so that twins, splits and joker swaps come often.
const TILES = "r3 r4 r5 r6 r7 r8 r13 r1 b4 b5 b6 k5 o5 j".split(" ");
const SETS = [
  "r3 r4 r5 r6 r7",
  "r4 j=r5 r6",
  "k5 b5 o5 r5",
  "k5 o5 j=5",
  "b4 b5 b6",
  "r1 r2 r3 r4 r5 r6 r7 r8 r9 r10 r11 r12 r13",
];

/** A player who does anything at all, and a server that keeps its own count of the tiles. */
class Chaos {
  grid = { columns: 12, lines: 6 };
  taken = new Map();

  constructor(seed) {
    this.seed = seed;
    this.table = this.some(SETS, 4).join(" | ");
    this.rack = this.some(TILES, 20);
    this.editor = editorOf(this.table, this.rack.join(" "), { oneHigh: seed % 2 === 0 });
  }

  below(count) {
    this.seed = (Math.imul(this.seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((this.seed / 2 ** 32) * count);
  }

  one(items) {
    return items[this.below(items.length)];
  }

  some(items, most) {
    return Array.from({ length: 1 + this.below(most) }, () => this.one(items));
  }

  get pieces() {
    return [...tablePieces(this.editor.draft.rows), ...rackPieces(this.editor.draft.rack)];
  }

  move() {
    const ids = [...new Set(this.some(this.pieces, this.one([1, 1, 5])).map(({ id }) => id))];
    const slot = { row: this.below(4), column: this.below(this.editor.settings.rackColumns) };
    const target = this.one([
      { on: "row", id: this.one(this.pieces).id, side: this.below(3) - 1 },
      { on: "felt", spot: this.one([null, { x: this.below(24) / 2, y: this.below(7) }]) },
      { on: "rack", slot: this.one([null, slot]) },
    ]);
    this.editor.move(ids, target);
  }

  take() {
    const [source, tiles] = [{ from: "river", index: this.taken.size }, this.some(TILES, 3)];
    this.taken.set(source.index, tiles);
    if (this.below(3) === 0) this.editor.take(null);
    else this.editor.take(source, parseRow(tiles.join(" ")));
  }

  /** Someone else rearranges the table and adds to it. */
  othersMove() {
    const rows = parseRows(this.table);
    const [from, to] = [this.one(rows), this.one(rows)];
    if (from.length > 1) to.push(from.pop());
    this.table = [formatRows(rows), ...(rows.length < 8 ? [this.one(SETS)] : [])].join(" | ");
    this.update(true);
  }

  draw() {
    this.rack.push(this.one(TILES));
    this.update(this.below(2) === 0);
  }

  playAccepted() {
    this.table = this.editor.play.table;
    this.rack = rackPieces(this.editor.draft.rack).map(({ tile }) => tile);
    this.rack.splice(this.below(this.rack.length), this.below(2));
    this.update(false);
  }

  update(keep) {
    this.editor.update(this.table, this.rack.toSorted().join(" "), { keep });
  }

  turnScreen() {
    this.grid = { columns: 9 + this.below(20), lines: 2 + this.below(8) };
    this.editor.settings.rackColumns = 9 + this.below(12);
    this.editor.place(packed(this.editor.draft.rows, this.grid, false), this.editor.draft.rack);
  }

  step() {
    const { editor } = this;
    this.one([
      ...Array(10).fill(() => this.move()),
      ...Array(3).fill(() => editor.undo()),
      () => editor.redo(),
      () => editor.reset(),
      () => editor.sort(this.one(["runs", "groups"])),
      () => editor.arrange(this.some(SETS, 3).join(" | ")),
      () => editor.restore(JSON.parse(JSON.stringify(editor.snapshot()))),
      () => this.take(),
      () => this.othersMove(),
      () => this.draw(),
      () => this.playAccepted(),
      () => this.turnScreen(),
    ])();
    const { rows, rack } = editor.draft;
    editor.place(settled(rows, this.grid), refolded(rack, editor.settings.rackColumns));
  }
}

const names = (pieces) => pieces.map(({ tile }) => tile).sort();

function checkTiles({ editor, table, rack, taken, pieces }) {
  const onTable = parseRows(table).flat();
  const owned = [...rack, ...(taken.get(editor.draft.take?.source.index) ?? [])];
  assert.deepEqual(names(pieces), [...names(onTable), ...owned].sort());
  assert.equal(new Set(pieces.map(({ id }) => id)).size, pieces.length);
  const { tableIds } = editor;
  const staying = tablePieces(editor.draft.rows).filter(({ id }) => tableIds.has(id));
  assert.deepEqual(names(staying), names(onTable));
}

function checkSpots({ editor, grid }) {
  const all = editor.draft.rows.flatMap(({ tiles, spot }) =>
    stretches(tiles.length, spot, grid.columns),
  );
  for (const [index, { x, y, width }] of all.entries()) {
    assert.ok(width > 0 && x >= 0 && x + width <= grid.columns);
    for (const other of all.slice(0, index).filter((stretch) => stretch.y === y)) {
      assert.ok(x >= other.x + other.width + GAP || other.x >= x + width + GAP);
    }
  }
}

test("a row of any length wraps within a felt of any width", () => {
  for (let columns = 4; columns <= 30; columns++) {
    for (let length = 1; length <= 160; length++) {
      const lines = stretches(length, { x: 0, y: 0 }, columns);
      const cells = lines.reduce((sum, { width }) => sum + width, 0);
      assert.equal(cells, length);
      for (const [index, { x, y, width }] of lines.entries()) {
        const arrow = index < lines.length - 1 ? 1 : 0;
        assert.deepEqual([x, y], [Math.min(index, 1), index]);
        assert.ok(width > 0 && x + width + arrow <= columns);
      }
    }
  }
});

test("tiles are neither made nor lost, and sets never overlap", () => {
  for (let seed = 1; seed <= GAMES; seed++) {
    const chaos = new Chaos(seed);
    for (let step = 0; step < STEPS; step++) {
      try {
        chaos.step();
        checkTiles(chaos);
        checkSpots(chaos);
      } catch (cause) {
        throw new Error(`Seed ${seed}, step ${step}`, { cause });
      }
    }
  }
});
