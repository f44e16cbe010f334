/** A review's turns and chances, in words. */

import { sentence } from "../tiles/sentence.js";
import { h } from "../ui/dom.js";
import { capitalised, listText, phraseText, t } from "../words/index.js";

/** @import { Chance, Review, ReviewTurn } from "../backend/protocol.js" */

/** @param {Chance} chance */
export function chanceText(chance) {
  return capitalised(phraseText(chance));
}

/**
 * The mark that the chart uses for this kind of turn.
 * @param {string} kind "miss", or "playable" for any other turn that could have played more.
 */
export function chanceMark(kind) {
  return h("span", { class: "chance-mark", "data-kind": kind });
}

/**
 * What the mover did.
 * @param {ReviewTurn} turn
 * @param {string} mover
 */
export function turnSentence(turn, mover) {
  const { kind, took, drawn, played, discarded } = turn;
  const params = {
    name: h("bdi", {}, mover),
    take: took ? "took" : drawn ? "drew" : "none",
    taken: { tiles: took || drawn },
    played: { tiles: played },
    discarded: { tiles: discarded ?? "" },
  };
  if (!turn.timed_out && kind !== "failed-move") return sentence(moveKey(turn), params);
  if (played && drawn) {
    // The play stood, and the draw was the penalty.
    return sentence("turn.late-drew-played", { ...params, who: "other", drew: params.taken });
  }
  // An element can stand in only one place, so each sentence has its own name.
  const first = sentence(turn.timed_out ? "review.turn.timed-out" : "review.turn.failed", {
    name: h("bdi", {}, mover),
  });
  return sentence("ui.two-sentences", { first, second: { key: moveKey(turn), params } });
}

/** @param {ReviewTurn} turn */
function moveKey({ kind, played, discarded }) {
  if (kind === "hand") return "review.turn.hand";
  if (played) return discarded ? "review.turn.play-and-discard" : "review.turn.play";
  return discarded ? "review.turn.discard" : "review.turn.take";
}

/** @param {Review} review */
export function resultText({ players, winners, resigned, turns }) {
  const names = listText((winners ?? []).map((seat) => players[seat]));
  const params = { names, winners: winners?.length ?? 0, count: turns.length };
  const result = t(winners ? "review.result" : "review.unfinished", params);
  return resigned === null
    ? result
    : `${result} · ${t("end.resigned", { name: players[resigned] })}`;
}
