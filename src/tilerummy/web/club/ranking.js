/** A night's standings, its name and its file. */

import { presetName } from "../rules/rules-select.js";
import { saveCsv } from "../score/spreadsheet.js";
import { signed } from "../standings/standings.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { locale, t } from "../words/index.js";
import { nameOf } from "./night.js";

/** @import { Standing } from "../backend/protocol.js" */
/** @import { Results } from "./kept.js" */
/** @import { Night } from "./night.js" */

/** @type {(night: Night, standings: Standing[]) => HTMLElement} */
export function rankingTable(night, standings) {
  const head = (/** @type {string} */ key) => h("th", { scope: "col" }, t(key));
  /** @param {Standing} standing */
  const row = ({ player, place, played, wins, total }) =>
    h(
      "tr",
      { class: place === 1 && "leader" },
      h("td", {}, place),
      h("th", { scope: "row" }, h("bdi", {}, nameOf(night, player))),
      [played, wins, signed(total)].map((figure) => h("td", {}, figure)),
    );
  const heads = ["sheet.place", "club.player", "club.played", "sheet.wins", "sheet.total"];
  return h(
    "table",
    { class: "figures club-ranking" },
    h("thead", {}, h("tr", {}, heads.map(head))),
    h("tbody", {}, standings.map(row)),
  );
}

/** @param {Results} results */
export function rankingRule({ rules }) {
  const notes = [
    presetName(rules.preset),
    t(rules.options.match === "wins" ? "club.by-wins" : "club.by-points"),
    rules.traits.low_is_good && t("sheet.low-is-good"),
  ];
  return notes.filter(Boolean).join(" · ");
}

/** @param {Night} night */
export function nightTitle(night) {
  return h("bdi", {}, night.title || t("club.title"));
}

/** @param {Night} night */
export function nightDay(night) {
  return new Date(night.started).toLocaleDateString(locale(), { dateStyle: "long" });
}

/** @type {(night: Night, results: Results) => HTMLElement | null} */
export function exportButton({ started }, { csv }) {
  if (!csv) return null;
  const localTime = started - new Date(started).getTimezoneOffset() * 60_000;
  const name = `tilerummy-club-${new Date(localTime).toISOString().slice(0, 10)}.csv`;
  return button(t("score.export"), () => saveCsv(csv, name), { icon: "download" });
}
