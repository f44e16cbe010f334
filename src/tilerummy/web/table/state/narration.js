/** Turns in words. */

import { parseRow, parseTile } from "../../tiles/notation.js";
import { rowName, tileName } from "../../tiles/words.js";
import { t } from "../../words/index.js";

/** @import { Game, Traits, TurnEvent } from "../../backend/protocol.js" */
/** @import { Laid } from "../../tiles/notation.js" */
/** @import { SeatView } from "./seat-view.js" */

/**
 * Each kind of turn has a whole message, whose key lists what happened: `turn.took-discarded`.
 * @param {TurnEvent} event
 * @param {Pick<SeatView, "names" | "you" | "game">} view
 * @param {"named" | "counted"} detail "counted" is short enough for the banner
 */
export function turnText(event, { names, you, game }, detail) {
  const isOwn = event.seat === you;
  const [played, took] = [parseRow(event.played), parseRow(event.took)];
  const drawn = isOwn ? parseRow(game.drawn) : [];
  const happened = {
    late: event.timed_out,
    failed: event.kind === "failed-move",
    passed: event.kind === "pass",
    // A turn that ends with a discard nearly always begins with a draw.
    drew: event.drew > 0 && !(event.discarded && detail === "counted"),
    took: took.length > 0,
    played: played.length > 0,
    discarded: event.discarded,
    declared: event.kind === "hand",
  };
  const kind = Object.entries(happened).flatMap(([name, applies]) => (applies ? name : []));
  /** @param {Laid[]} tiles */
  const worded = (tiles) =>
    detail === "named" || tiles.length === 1 ? rowName(tiles) : counted(tiles.length);
  return t(`turn.${kind.join("-")}`, {
    who: isOwn ? "you" : "other",
    name: names[event.seat],
    drew: drawn.length === event.drew ? rowName(drawn) : counted(event.drew),
    took: worded(took),
    played: worded(played),
    discarded: rowName(parseRow(event.discarded)),
    reason: happened.failed ? t(`turn.reason.${event.code}`) : "",
  });
}

/**
 * What a turn took face up.
 * @param {TurnEvent} event
 * @param {Pick<SeatView, "names">} view
 */
export function takeText({ seat, took }, { names }) {
  const tiles = parseRow(took);
  return t("turn.took", {
    name: names[seat],
    took: tiles.length > 1 ? counted(tiles.length) : rowName(tiles),
  });
}

/** @param {SeatView} view */
export function startText({ game, names, you }) {
  const tile = game.turned_up.at(-1)?.[game.starter];
  if (!tile) return "";
  const params = { name: names[game.starter], tile: tileName(parseTile(tile)) };
  return t(game.starter === you ? "turn.you-start" : "turn.starts", params);
}

/**
 * Null unless a resignation ended the game.
 * @param {Pick<SeatView, "names" | "you" | "game">} view
 */
export function resignationText({ game, names, you }) {
  const seat = game.outcome?.resigned ?? null;
  if (seat === null) return null;
  return t(seat === you ? "end.you-resigned" : "end.resigned", { name: names[seat] });
}

/** @param {SeatView} view */
export function moverText({ game, room, names, you, isMine }) {
  if (game.turn === null) return t("table.over");
  // On a shared device, no one is called while another's rack is up.
  if (room.pass_and_play && you !== null && !isMine) return t("table.turn-over");
  return isMine ? t("table.your-turn") : t("table.their-turn", { name: names[game.turn] });
}

/** @param {SeatView} view */
export function drawnText({ game }) {
  return t("turn.drew", { who: "you", name: "", drew: rowName(parseRow(game.drawn)) });
}

/**
 * Whether the mover has a take worth suggesting. The trump serves only to win with.
 * @param {Game} game
 */
export function suggestsTake({ takes }) {
  return takes.some(({ take }) => take.from !== "trump");
}

/**
 * How to begin a turn in a game with discards.
 * @param {Game} game
 * @param {Traits} traits
 */
export function beginText(game, traits) {
  if (!suggestsTake(game)) return t("table.draw-first");
  return t(traits.discards === "river" ? "table.take.river" : "table.take.piles");
}

/** @param {number} count */
function counted(count) {
  return t("turn.tiles", { count });
}
