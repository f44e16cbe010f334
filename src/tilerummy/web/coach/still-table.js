/** A table to look at, which grows with its sets. */

import { parseRow } from "../tiles/notation.js";
import { setsElement } from "../tiles/tile.js";
import { h } from "../ui/dom.js";

/**
 * @param {string} table
 * @param {string} [before] The table before `played` came, so that a twin there is not marked.
 * @param {string} [played]
 */
export function stillTable(table, before = "", played = "") {
  const old = before.split(" | ");
  const isChanged = table.split(" | ").map((set) => !takeFrom(old, set));
  const mark = marking(played, "new");
  const sets = setsElement(table, (laid, _, set) => (isChanged[set] ? mark(laid) : undefined));
  return h("div", { class: "felt still-table" }, sets);
}

/**
 * A `markOf` that marks one copy for each of `tiles`.
 * @param {string} tiles
 * @param {import("../tiles/tile.js").Mark} mark
 */
export function marking(tiles, mark) {
  const left = parseRow(tiles).map(({ tile }) => tile);
  return (/** @type {{tile: string}} */ { tile }) => (takeFrom(left, tile) ? mark : undefined);
}

/**
 * @param {string[]} items
 * @param {string} item
 */
function takeFrom(items, item) {
  return items.includes(item) && items.splice(items.indexOf(item), 1).length > 0;
}
