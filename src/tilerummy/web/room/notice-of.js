/** The one thing that the room has most need to tell a player. */

import { countTiles } from "../tiles/notation.js";

/** @import { StateMessage } from "../backend/protocol.js" */
/** @typedef {"reissue-seen" | "turns-seen" | "back" | "resume" | "stand-in" | "sit"} Answer */
/** @typedef {{key: string, params?: import("../words/index.js").Params, answer?: Answer}} Notice */

/**
 * @param {StateMessage} state
 * @param {object} viewer
 * @param {number} viewer.now The server's clock.
 * @param {boolean} viewer.isWatching They hold no token.
 * @param {number} viewer.reissueSeen
 * @param {boolean} viewer.hasSeenTurns
 * @returns {Notice | null}
 */
export function noticeOf(state, { now, isWatching, reissueSeen, hasSeenTurns }) {
  const { room, game, you, queued } = state;
  const own = you === null ? null : room.seats[you];
  const isPlayer = !isWatching && !queued;
  const reissue = room.reissues.find(({ number }) => number > reissueSeen);
  if (reissue && isPlayer) {
    const params = { host: reissue.host, name: reissue.name };
    return { key: "notice.reissued", params, answer: "reissue-seen" };
  }
  if (!game) return null;
  if (own?.stand_in && own.note !== "resigned" && room.status !== "over") {
    return { key: "notice.bot-plays", answer: "back" };
  }
  if (game.stand_in_turns && !hasSeenTurns) {
    const { turns, played, taken } = game.stand_in_turns;
    const params = { turns, taken, played: countTiles(played) };
    return { key: "notice.bot-played", params, answer: "turns-seen" };
  }
  if (game.paused_by !== null) {
    const params = { name: game.paused_by };
    const key = game.paused_by === own?.name ? "notice.you-paused" : "notice.paused";
    return { key, params, answer: isPlayer ? "resume" : undefined };
  }
  const { turn, stand_in_at: due } = game;
  if (own && turn !== null && turn !== you && due !== null && now >= due) {
    const { name, online } = room.seats[turn];
    return { key: online ? "notice.idle" : "notice.away", params: { name }, answer: "stand-in" };
  }
  if (own?.note === "resigned") return { key: "notice.resigned" };
  if (queued) return { key: "notice.queued" };
  return isWatching ? { key: "notice.watching", answer: "sit" } : null;
}
