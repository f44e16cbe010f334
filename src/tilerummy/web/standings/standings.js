/** A match's score sheet, for the table's end and for the real-table sheet. */

import { h } from "../ui/dom.js";
import { locale, signedText, t } from "../words/index.js";
import { rankingNote } from "./explanations.js";

/** @import { Match } from "../backend/protocol.js" */

/** @param {number} score */
export function signed(score) {
  return signedText(score);
}

/** @param {number} total */
export function totalText(total) {
  return total.toLocaleString(locale()).replace("-", "−");
}

/**
 * @param {string[]} names
 * @param {Match} match
 * @param {boolean} byWins Whether games won decide the ranking.
 * @param {(index: number) => Node} gameLabel
 * @param {Node[]} [faces] Shown above the names.
 */
export function scoreTable(names, match, byWins, gameLabel, faces = []) {
  /**
   * @param {string | Node} label
   * @param {(string | number | Node)[]} cells
   * @param {string} [className]
   */
  const row = (label, cells, className) =>
    h(
      "tr",
      { class: className },
      h("th", { scope: "row" }, label),
      cells.map((cell) => h("td", {}, cell)),
    );
  /** @param {number} rank */
  const place = (rank) =>
    h("span", { class: rank === 1 ? "badge gold" : "badge" }, t("sheet.rank", { rank }));
  const heads = [t("sheet.game"), ...names].map((name, column) =>
    h("th", { scope: "col", title: name }, faces[column - 1], h("bdi", {}, name)),
  );
  const table = h(
    "table",
    { class: `figures score-table${names.length > 4 ? " crowded" : ""}` },
    h("thead", {}, h("tr", {}, heads)),
    h(
      "tbody",
      {},
      match.scores.map((scores, index) => row(gameLabel(index), scores.map(signed))),
    ),
    h(
      "tfoot",
      {},
      row(t("sheet.total"), match.totals.map(signed), "totals"),
      byWins && row(t("sheet.wins"), match.wins),
      row(t("sheet.place"), match.ranks.map(place)),
    ),
  );
  table.style.setProperty("--players", `${names.length}`);
  const frame = {
    class: "score-frame",
    role: "group",
    "aria-label": t("sheet.title"),
    tabindex: 0,
  };
  const note = byWins && rankingNote(names, match);
  const framed = h("div", frame, table);
  return note
    ? h("div", { class: "stack" }, framed, h("p", { class: "muted small" }, note))
    : framed;
}
