/** Where rows lie on the felt. A row keeps its spot for as long as there is room for it there. */

/** @import { Row, Spot } from "./types.js" */
/** @typedef {{x: number, y: number, width: number}} Stretch */
/** @typedef {{columns: number, lines: number}} Grid What is in sight. */

/** The least room between two rows, and the step of the grid, in tile widths. */
export const GAP = 0.5;

// A jump to another line is harder to follow than a slide along this one.
const LINE_COST = 3;
// A felt with more columns than this leaves wide gaps between its sets, and fills from the middle.
const NARROW = 15;
// A gap of exactly one tile would look like a hole in a run.
const WIDE_GAP = 1.5;

/**
 * The stretches of felt that a row covers: one, or more if it is too long for a line.
 * @param {number} length
 * @param {Spot} spot
 * @param {number} columns
 * @returns {Stretch[]}
 */
export function stretches(length, { x, y }, columns) {
  if (length <= columns) return [{ x, y, width: length }];
  const lines = [];
  for (let left = length; left > 0; ) {
    // Each line but the first begins after an arrow. Each but the last ends before one,
    // and leaves the next at least two tiles.
    const indent = Math.min(lines.length, 1);
    const room = columns - indent;
    const width = left <= room ? left : Math.max(Math.min(Math.floor(room - 1), left - 2), 1);
    lines.push({ x: indent, y: y + lines.length, width });
    left -= width;
  }
  return lines;
}

/**
 * Gives every row a spot of its own, as near as possible to the one that it has.
 * @param {Row[]} rows
 * @param {Grid} grid
 * @returns {Row[]}
 */
export function settled(rows, { columns, lines }) {
  const felt = new Occupancy(columns, lines);
  /** @type {Map<Row, Spot>} */
  const spots = new Map();
  for (const [y, line] of byLine(rows, columns)) {
    for (const [row, x] of slidApart(line, columns)) {
      if (felt.isFree(row.tiles.length, { x, y })) spots.set(row, felt.claim(row, { x, y }));
    }
    for (const row of line.filter((other) => !spots.has(other))) {
      const { tiles, spot } = row;
      if (spot && felt.isFree(tiles.length, spot)) spots.set(row, felt.claim(row, spot));
    }
  }
  return rows.map((row) => {
    const spot = spots.get(row) ?? felt.claim(row, felt.nearest(row.tiles.length, row.spot));
    return spot.x === row.spot?.x && spot.y === row.spot.y ? row : { ...row, spot };
  });
}

/**
 * The free spot among settled rows that is nearest to `wish`, or else the first.
 * @param {Row[]} rows
 * @param {number} length
 * @param {Spot | null} wish
 * @param {Grid} grid
 */
export function freeSpot(rows, length, wish, { columns, lines }) {
  const felt = new Occupancy(columns, lines);
  for (const row of rows) if (row.spot) felt.claim(row, row.spot);
  return felt.nearest(length, wish);
}

/**
 * How many lines settled rows reach over.
 * @param {Row[]} rows
 * @param {number} columns
 */
export function linesUsed(rows, columns) {
  const covered = rows.flatMap(({ tiles, spot }) =>
    spot ? stretches(tiles.length, spot, columns) : [],
  );
  return Math.max(0, ...covered.map(({ y }) => y + 1));
}

/**
 * The rows packed afresh. On a wide felt they make a block in the middle.
 * @param {Row[]} rows in the order in which they choose their spots
 * @param {Grid} grid
 * @param {boolean} isTight whether to give up the wide gaps between sets
 * @returns {Row[]}
 */
export function packed(rows, { columns, lines }, isTight) {
  const isSpacious = columns > NARROW && !isTight;
  const lengths = rows.map(({ tiles }) => tiles.length);
  const area = lengths.reduce((sum, length) => sum + length + WIDE_GAP, 0);
  const blockWidth = Math.ceil(1.3 * Math.sqrt((area * columns) / lines));
  const felt = new Occupancy(
    isSpacious ? Math.min(Math.max(blockWidth, ...lengths), columns) : columns,
    0,
  );
  const spots = rows.map((row) =>
    felt.claim(
      row,
      felt.best(row.tiles.length, isSpacious ? WIDE_GAP : GAP, () => 0),
    ),
  );
  const width = Math.max(...spots.map(({ x }, index) => x + lengths[index]));
  const height = Math.max(...spots.map(({ y }) => y + 1));
  const left = isSpacious ? Math.max(Math.floor(columns - width) / 2, 0) : 0;
  const top = isSpacious ? Math.max(Math.floor((lines - height) / 2), 0) : 0;
  return rows.map((row, i) => ({ ...row, spot: { x: spots[i].x + left, y: spots[i].y + top } }));
}

/**
 * The order that is easiest to search: runs by colour, then groups by number.
 * @param {Row[]} rows
 */
export function inTidyOrder(rows) {
  /** @param {Row} row */
  const rank = ({ tiles: [first, second = first] }) =>
    (first.number === second.number ? 4 : "kbor".indexOf(first.colour ?? "")) * 20 + first.number;
  return [...rows].sort((a, b) => rank(a) - rank(b));
}

/**
 * @param {Row[]} rows
 * @param {number} columns
 */
function byLine(rows, columns) {
  /** @type {Map<number, Row[]>} */
  const lines = new Map();
  for (const row of rows) {
    if (row.spot) lines.set(row.spot.y, [...(lines.get(row.spot.y) ?? []), row]);
  }
  /** @param {Row} row */
  const middle = ({ tiles, spot }) =>
    tiles.length > columns ? -1 : (spot?.x ?? 0) + tiles.length / 2;
  for (const line of lines.values()) line.sort((a, b) => middle(a) - middle(b));
  return [...lines].sort(([a], [b]) => a - b);
}

/**
 * Slides the rows of one line apart. If they cannot all stay, the shortest are left out.
 * @param {Row[]} line
 * @param {number} columns
 * @returns {[Row, number][]}
 */
function slidApart(line, columns) {
  const lengths = line.map(({ tiles }) => tiles.length);
  if (line.length > 1 && lengths.reduce((sum, length) => sum + length + GAP, -GAP) > columns) {
    const shortest = lengths.lastIndexOf(Math.min(...lengths));
    const longer = line.filter((_, index) => index !== shortest);
    return slidApart(longer, columns);
  }
  const xs = line.map(({ spot }) => Math.max(spot?.x ?? 0, 0));
  for (let i = 1; i < xs.length; i++) xs[i] = Math.max(xs[i], xs[i - 1] + lengths[i - 1] + GAP);
  for (let i = xs.length - 1; i >= 0; i--) {
    const limit = i + 1 < xs.length ? xs[i + 1] - GAP : columns;
    xs[i] = Math.max(Math.min(xs[i], limit - lengths[i]), 0);
  }
  return line.map((row, index) => [row, xs[index]]);
}

/** The stretches claimed so far. */
class Occupancy {
  /** @type {Stretch[][]} */
  #claimed = [];

  /**
   * @param {number} columns
   * @param {number} lines
   */
  constructor(columns, lines) {
    this.columns = columns;
    this.lines = lines;
  }

  /**
   * @param {Row} row
   * @param {Spot} spot
   */
  claim(row, spot) {
    for (const stretch of this.#covered(row.tiles.length, spot)) {
      this.#claimed[stretch.y] = [...(this.#claimed[stretch.y] ?? []), stretch];
    }
    return spot;
  }

  /**
   * @param {number} length
   * @param {Spot} spot
   */
  isFree(length, spot, gap = GAP) {
    if (spot.x < 0 || spot.x > Math.max(this.columns - length, 0)) return false;
    return this.#covered(length, spot).every(({ x, y, width }) =>
      (this.#claimed[y] ?? []).every(
        (other) => x >= other.x + other.width + gap || other.x >= x + width + gap,
      ),
    );
  }

  /**
   * The free spot nearest to `wish`. With no wish it is the first on a narrow felt, and on a wide
   * one the nearest to the middle that leaves its neighbours room to grow.
   * @param {number} length
   * @param {Spot | null} wish
   */
  nearest(length, wish) {
    if (wish) {
      return this.best(
        length,
        GAP,
        (x, y) => Math.abs(x - wish.x) + LINE_COST * Math.abs(y - wish.y),
      );
    }
    const middle = { x: (this.columns - length) / 2, y: (this.lines - 1) / 2 };
    const spacious =
      this.columns > NARROW &&
      this.best(length, WIDE_GAP, (x, y) => Math.hypot(x - middle.x, LINE_COST * (y - middle.y)));
    return spacious && spacious.y < this.lines ? spacious : this.best(length, GAP, () => 0);
  }

  /**
   * The first of the cheapest free spots, in sight if there is one.
   * @param {number} length
   * @param {number} gap
   * @param {(x: number, y: number) => number} costOf
   * @returns {Spot}
   */
  best(length, gap, costOf) {
    let best = { x: 0, y: 0, cost: Infinity };
    for (let y = 0; y < this.lines || best.cost === Infinity; y++) {
      for (let x = 0; x <= Math.max(this.columns - length, 0); x += GAP) {
        const cost = costOf(x, y);
        if (cost < best.cost && this.isFree(length, { x, y }, gap)) best = { x, y, cost };
      }
    }
    return { x: best.x, y: best.y };
  }

  /**
   * @param {number} length
   * @param {Spot} spot
   */
  #covered(length, spot) {
    const covered = stretches(length, spot, this.columns);
    return covered.map((stretch, index) =>
      index < covered.length - 1 ? { ...stretch, width: this.columns } : stretch,
    );
  }
}
