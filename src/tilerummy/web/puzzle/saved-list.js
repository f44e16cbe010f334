/** The puzzles that were saved from reviews, as a part of the menu. */

import { removePuzzle, savedPuzzles } from "../challenge/saved-puzzles.js";
import { iconButton } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { locale, t } from "../words/index.js";

/** @import { SavedPuzzle } from "../challenge/saved-puzzles.js" */

/** @param {(name: string, note: string, id: number) => HTMLElement} entry The button that opens one. */
export function savedList(entry) {
  const list = h("div", { class: "stack saved-puzzles", tabindex: -1 });
  /** @param {SavedPuzzle} puzzle */
  const row = ({ id, kind, playable }) => {
    const day = new Date(id).toLocaleDateString(locale(), { month: "short", day: "numeric" });
    const remove = iconButton("erase", t("saved.remove"), () => {
      removePuzzle(id);
      draw();
      list.focus();
    });
    const open = entry(t(`saved.kind.${kind}`, { count: playable }), day, id);
    return h("div", {}, h("div", { class: "menu puzzle-menu" }, open), remove);
  };
  const draw = () => {
    const rows = savedPuzzles().map(row);
    fill(list, rows.length > 0 ? rows : h("p", { class: "muted small" }, t("saved.none")));
  };
  draw();
  return [h("h3", { class: "muted small" }, t("saved.title")), list];
}
