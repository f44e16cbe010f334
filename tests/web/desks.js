/** Desks set up from notation, and gestures that name tiles as a person would. */

import { Desk } from "../../src/tilerummy/web/table/draft/desk.js";
import { rackPieces } from "../../src/tilerummy/web/table/draft/rack.js";
import { settled } from "../../src/tilerummy/web/table/draft/spots.js";
import { formatRow } from "../../src/tilerummy/web/tiles/notation.js";

export const GRID = { columns: 12, lines: 8 };
export const FELT = { on: "felt", spot: null };
export const HOME = { on: "rack", slot: null };

export function deskOf(table, rack, setting = {}) {
  const desk = new Desk({
    oneHigh: false,
    rearranges: true,
    rackColumns: 9,
    rackLines: 2,
    ...setting,
  });
  desk.update(table, rack);
  return placed(desk);
}

/** What the screen does after every change. */
export function placed(desk, grid = GRID) {
  desk.place(settled(desk.draft.rows, grid), desk.draft.rack);
  return desk;
}

export function held(desk, tiles) {
  const pieces = rackPieces(desk.draft.rack);
  const indexOf = (tile) => pieces.findIndex((piece) => piece.tile === tile);
  return tiles.split(" ").map((tile) => pieces.splice(indexOf(tile), 1)[0].id);
}

export function laid(desk, tiles) {
  const pieces = desk.draft.rows.flatMap((row) => row.tiles);
  return tiles.split(" ").map((tile) => pieces.find((piece) => piece.tile === tile).id);
}

export function onto(desk, tile, side = 0) {
  return { on: "row", id: laid(desk, tile)[0], side };
}

export function tableOf(desk) {
  return desk.draft.rows
    .map(({ tiles }) => formatRow(tiles))
    .sort()
    .join(" | ");
}

export function rackOf(desk) {
  return desk.draft.rack.map((row) => row.map((piece) => piece?.tile ?? "_").join(" ")).join(" / ");
}
