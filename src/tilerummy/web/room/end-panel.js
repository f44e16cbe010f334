/** What a finished game came to, and what can be done next. */

import { pageLink, reviewLink } from "../addresses/index.js";
import { backend } from "../backend/index.js";
import { faceElement } from "../faces/face.js";
import { handName } from "../rules/hand-names.js";
import { settlement } from "../standings/settlement.js";
import { signed } from "../standings/standings.js";
import { resignationText } from "../table/state/narration.js";
import { seatName } from "../table/state/seat-view.js";
import { parseRow } from "../tiles/notation.js";
import { rowElement, setsElement } from "../tiles/tile.js";
import { button, linkButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { ignoreLateTaps } from "../ui/late-taps.js";
import { saveFile } from "../ui/share.js";
import { toastError } from "../ui/toast.js";
import { listText, t } from "../words/index.js";
import { arithmetic } from "./arithmetic.js";
import { dealProof, matchProgress, matchSheet } from "./match-sheet.js";

/** @import { Game, Outcome, Rules, Seat, StateMessage } from "../backend/protocol.js" */

/**
 * @param {StateMessage} state
 * @param {Game} game
 * @param {Outcome} outcome
 * @param {Rules} rules
 * @param {import("./next-game.js").NextGame} next
 * @param {HTMLElement} changeTable The button that opens the waiting room.
 */
export function endPanel(state, game, outcome, rules, next, changeTable) {
  const { room, match, you } = state;
  const names = room.seats.map(seatName);
  const isLongMatch = match.scores.length > 1 || !match.over;
  const endsMatch = isLongMatch && match.over;
  const winners = endsMatch ? match.winners : outcome.winners;
  const hasWon = winners.some((seat) => seat === you);
  const save = () => backend.record(room.code, game.number).then(saveFile, toastError);
  const record = button(t("end.record"), save, { kind: "small", icon: "download" });
  const actions = h(
    "div",
    { class: "end-actions" },
    next.button,
    linkButton(t("end.review"), reviewLink(room.code, game.number, you)),
  );
  const notes = [
    isLongMatch && matchProgress(match.scores.length, rules),
    resignationText({ game, names, you }) ??
      t(`end.reason.${outcome.reason}`, { name: names[outcome.winners[0]] }),
    rules.traits.low_is_good && t("sheet.low-is-good"),
  ];
  const panel = h(
    "div",
    { class: "end-panel stack" },
    h(
      "div",
      { class: hasWon ? "end-head won" : "end-head" },
      h(
        "span",
        { class: "end-winners" },
        winners.map((seat) => faceElement(room.seats[seat])),
      ),
      h(
        "div",
        {},
        h("h2", {}, headline(winners, you, names, endsMatch ? "match" : "game")),
        h("p", { class: "small" }, notes.filter(Boolean).join(" · ")),
      ),
    ),
    actions,
    next.status,
    room.status === "over" && changeTable,
    h(
      "ul",
      { class: "end-racks" },
      bestFirst(outcome, rules).map((seat) => result(seat, room.seats[seat], game, outcome, rules)),
    ),
    isLongMatch && matchSheet(state, game, rules),
    match.over && settlement(names, match, room.code),
    dealProof(game),
    h(
      "div",
      { class: "cluster" },
      record,
      room.status !== "over" && changeTable,
      linkButton(t("menu.home"), pageLink("home"), { kind: "small", icon: "home" }),
    ),
  );
  return ignoreLateTaps(panel);
}

/**
 * @param {number[]} winners
 * @param {number | null} you
 * @param {string[]} names
 * @param {"game" | "match"} prize
 */
function headline(winners, you, names, prize) {
  if (winners.length === 1 && winners[0] === you) return t(`end.you-win-${prize}`);
  const who = listText(winners.map((seat) => names[seat]));
  return t(`end.wins-${prize}`, { names: who, count: winners.length });
}

/**
 * @param {Outcome} outcome
 * @param {Rules} rules
 */
function bestFirst({ scores }, { traits }) {
  const direction = traits.low_is_good ? 1 : -1;
  return [...scores.keys()].sort((a, b) => direction * (scores[a] - scores[b]));
}

/**
 * @param {number} seat
 * @param {Seat} player
 * @param {Game} game
 * @param {Outcome} outcome
 * @param {Rules} rules
 */
function result(seat, player, game, outcome, rules) {
  const won = outcome.winners.includes(seat);
  const hand = won ? outcome.hand : null;
  const rack = parseRow(outcome.racks[seat]);
  const sum = arithmetic(seat, game.opened[seat], outcome, rules);
  return h(
    "li",
    { class: won && "winner" },
    h("b", { class: "with-portrait" }, faceElement(player), h("bdi", {}, seatName(player))),
    h("b", { class: "end-score" }, signed(outcome.scores[seat])),
    hand ? setsElement(hand.layout) : rack.length > 0 && rowElement(rack),
    h("p", { class: "muted small" }, hand && `${handName(hand.name)} · `, sum),
  );
}
