/** The table's history: the standings over all its matches, and each match in full. */

import { reviewLink } from "../addresses/index.js";
import { backend } from "../backend/index.js";
import { faceElement } from "../faces/face.js";
import { presetName } from "../rules/rules-select.js";
import { settlement } from "../standings/settlement.js";
import { scoreTable, signed } from "../standings/standings.js";
import { seatName } from "../table/state/seat-view.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { saveFile } from "../ui/share.js";
import { toastError } from "../ui/toast.js";
import { listText, locale, t } from "../words/index.js";

/** @import { Matches, PastMatch } from "../backend/protocol.js" */

/** @param {string} code */
export async function openHistory(code) {
  const past = await backend.matches(code, 1).catch(toastError);
  if (!past) return;
  const list = h("div", { class: "past-matches" });
  let [page, oldest] = [1, Infinity];
  /** @param {Matches} found */
  const add = ({ matches }) => {
    // A match that ends meanwhile pushes the others along the pages.
    const unseen = matches.filter(({ number }) => number < oldest);
    list.append(...unseen.map((match) => matchFold(code, match)));
    oldest = matches.at(-1)?.number ?? 1;
    more.hidden = oldest === 1;
  };
  const addOlder = async () => {
    add(await backend.matches(code, page + 1));
    page += 1;
  };
  const more = button(t("history.older"), () => addOlder().catch(toastError), { kind: "quiet" });
  add(past);
  const isMixed = !past.low_is_good && past.matches.some((match) => match.low_is_good);
  const note = past.low_is_good ? t("sheet.low-is-good") : isMixed && t("history.signs-turned");
  const body = [standingsTable(past), note && h("p", { class: "muted small" }, note), list, more];
  openDialog({
    title: t("history.title"),
    body: past.count > 0 ? body : [h("p", {}, t("history.empty"))],
  });
}

/** @param {Matches} past */
export function standingsTable({ standings }) {
  const heads = ["player", "matches", "games", "points"].map((name) =>
    h("th", { scope: "col" }, t(`history.${name}`)),
  );
  const rows = standings.map((row) =>
    h(
      "tr",
      {},
      h(
        "th",
        { scope: "row" },
        h("span", { class: "with-portrait" }, faceElement(row), h("bdi", {}, seatName(row))),
      ),
      h("td", {}, t("history.won-of", { won: row.matches_won, played: row.matches })),
      h("td", {}, t("history.won-of", { won: row.wins, played: row.games })),
      h("td", {}, signed(row.points)),
    ),
  );
  return h(
    "table",
    { class: "figures standings" },
    h("thead", {}, h("tr", {}, heads)),
    h("tbody", {}, rows),
  );
}

/**
 * @param {string} code
 * @param {PastMatch} past
 */
function matchFold(code, { number, first_game, players, preset, by_wins, time, match }) {
  const names = players.map(seatName);
  const winners = match.winners.map((seat) => names[seat]);
  const result = match.over
    ? t("end.wins-game", { names: listText(winners), count: winners.length })
    : t("history.unfinished");
  const day = time && new Date(time * 1000).toLocaleDateString(locale(), { dateStyle: "medium" });
  const facts = [t("history.match", { number }), presetName(preset), day].filter(Boolean);
  /** @param {number} index */
  const review = (index) => {
    const href = reviewLink(code, first_game + index, null);
    return h("a", { href, "aria-label": t("end.review-game", { number: index + 1 }) }, index + 1);
  };
  const records = match.scores.map((_, index) => {
    const save = () => backend.record(code, first_game + index).then(saveFile, toastError);
    const label = t("history.record", { number: index + 1 });
    return button(label, save, { kind: "small", icon: "download" });
  });
  return h(
    "details",
    { class: "fold" },
    h("summary", {}, h("span", {}, result, h("span", { class: "muted small" }, facts.join(" · ")))),
    h(
      "div",
      { class: "stack" },
      scoreTable(names, match, by_wins, review, players.map(faceElement)),
      h("p", { class: "muted small" }, t("history.reviews")),
      settlement(names, match, code),
      h("div", { class: "cluster" }, records),
    ),
  );
}
