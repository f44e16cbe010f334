/**
 * Shows what has been entered. A press chooses a row; a second takes a tile from it, splits it or
 * joins it to a neighbour.
 */

import { readSet, SMALLEST_SET, setFault } from "../tiles/sets.js";
import { rowElement, setsElement, tileElement } from "../tiles/tile.js";
import { rowName, tileName } from "../tiles/words.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { dropSecondTap } from "../ui/late-taps.js";
import { t } from "../words/index.js";

/** @import { Laid } from "../tiles/notation.js" */
/** @import { Doubt, Entry } from "./entry.js" */

/**
 * @param {Entry} entry
 * @param {() => void} onChange
 */
export function entryBoard(entry, onChange) {
  const felt = h("div", { class: "felt entry-table", role: "group" });
  const rack = h("div", { class: "entry-rack", role: "group" });
  felt.setAttribute("aria-label", t("solver.table"));
  rack.setAttribute("aria-label", t("solver.rack"));
  const element = h("div", { class: "entry-board" }, felt, rack);

  /** @param {() => void} change */
  const pressed = (change) => () => {
    change();
    onChange();
    dropSecondTap();
    const chosen = element.querySelector(".chosen");
    const nextFocus = chosen?.querySelector("button") ?? chosen;
    if (nextFocus instanceof HTMLElement) nextFocus.focus({ preventScroll: true });
  };
  /** @type {(row: Laid[] | null, attributes: Record<string, any>, ...face: any[]) => HTMLElement} */
  const rowButton = (row, attributes, ...face) => {
    const onclick = pressed(() => {
      entry.target = row;
    });
    const classes = row === entry.target ? "entry-row chosen" : "entry-row";
    return h("button", { type: "button", class: classes, onclick, ...attributes }, ...face);
  };

  /**
   * @param {Laid[]} row
   * @param {string | null} fault
   */
  const rowView = (row, fault) => {
    /** @type {(Laid & {source?: Laid})[]} */
    const shown = row === entry.rack ? row : inReadingOrder(row, entry.oneHigh);
    if (row !== entry.target) {
      const note = fault && t(`flag.${fault}`, { count: SMALLEST_SET - row.length });
      const tiles = rowName(shown);
      const label = note
        ? t("solver.change-faulty", { tiles, fault: note })
        : t("solver.change", { tiles });
      const face = [rowElement(shown), note && h("span", { class: "entry-fault" }, note)];
      return rowButton(row, { "aria-label": label }, face);
    }
    const tiles = row.map((laid) => {
      const face = shown.find(({ source }) => source === laid) ?? laid;
      const label = t("solver.remove", { tile: tileName(face) });
      return key("tile-button", label, tileElement(face), () => entry.remove(laid));
    });
    const keys = row === entry.rack ? tiles : withBoundaryKeys(row, tiles);
    return h("div", { class: "entry-row chosen" }, h("span", { class: "tile-row" }, keys));
  };
  /** @type {(classes: string, label: string, face: Element, change: () => void) => HTMLElement} */
  const key = (classes, label, face, change) => {
    const attributes = { type: "button", class: classes, "aria-label": label, title: label };
    return h("button", { ...attributes, onclick: pressed(change) }, face);
  };
  /** @type {(row: Laid[], tiles: HTMLElement[]) => (HTMLElement | undefined)[]} */
  const withBoundaryKeys = (row, tiles) => {
    const index = entry.sets.indexOf(row);
    const [before, after] = [entry.sets[index - 1], entry.sets[index + 1]];
    /** @param {Laid} laid */
    const split = (laid) => {
      const label = t("solver.split", { tile: tileName(laid) });
      return key("entry-gap", label, icon("cut"), () => entry.split(row, laid));
    };
    return [
      before && key("entry-gap", t("solver.join-before"), icon("link"), () => entry.join(row)),
      ...row.flatMap((laid, place) => (place ? [split(laid), tiles[place]] : [tiles[place]])),
      after && key("entry-gap", t("solver.join-after"), icon("link"), () => entry.join(after)),
    ];
  };
  /** @param {Laid[]} row */
  const setView = (row) => {
    const view = rowView(row, setFault(row, entry.oneHigh));
    const doubt = entry.doubts.find(({ sets }) => sets.includes(row));
    view.classList.toggle("doubtful", doubt !== undefined);
    if (doubt?.sets[0] !== row) return view;
    const label = t("solver.doubt", { tiles: rowName(doubt.sets.flat()) });
    const onclick = () => askHow(doubt, (way) => pressed(() => entry.settle(doubt.sets, way))());
    const mark = h("button", { type: "button", "aria-label": label, onclick }, "?");
    return h("div", { class: "entry-doubt" }, view, mark);
  };
  /** @type {(row: Laid[] | null, label: string) => HTMLElement} */
  const emptyRow = (row, label) =>
    rowButton(
      row,
      { "data-empty": true, "aria-pressed": `${row === entry.target}` },
      icon("plus"),
      label,
    );

  const render = () => {
    const sets = entry.sets.map(setView);
    fill(felt, sets, emptyRow(null, t(sets.length ? "solver.new-set" : "solver.first-set")));
    const isEmpty = entry.rack.length === 0;
    fill(rack, isEmpty ? emptyRow(entry.rack, t("solver.first-rack")) : rowView(entry.rack, null));
  };
  /** @param {number} covered How much of the bottom of the screen the pad covers. */
  const reveal = (covered) => {
    const chosen = element.querySelector(".chosen");
    if (!(chosen instanceof HTMLElement)) return;
    chosen.style.scrollMarginBottom = `${covered + 8}px`;
    chosen.scrollIntoView({ block: "nearest" });
  };
  return { element, render, reveal };
}

/**
 * @param {Doubt} doubt
 * @param {(way: Laid[][]) => void} onChoice
 */
function askHow({ ways }, onChoice) {
  const choices = ways.map((way) => {
    const onclick = () => {
      dialog.close();
      onChoice(way);
    };
    const label = way.map((row) => rowName(row)).join(" / ");
    const attributes = { type: "button", class: "felt entry-way", "aria-label": label, onclick };
    return h("button", attributes, setsElement(way));
  });
  const dialog = openDialog({ title: t("solver.doubt-title"), body: choices });
}

/**
 * @param {Laid[]} row
 * @param {boolean} oneHigh
 * @returns {(Laid & {source?: Laid})[]}
 */
function inReadingOrder(row, oneHigh) {
  const traced = row.map((laid) => ({ ...laid, source: laid }));
  return readSet(traced, oneHigh)?.tiles ?? traced;
}
