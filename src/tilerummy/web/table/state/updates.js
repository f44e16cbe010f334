/** What a state from the server does to the table. */

import { t } from "../../words/index.js";
import {
  changeRack,
  forgetMessages,
  markNews,
  redraw,
  restore,
  setPosition,
} from "../area/actions.js";
import { followOwnDraft, forgetDrafts, receiveDraft } from "./drafts.js";
import { markDeal, markDraws, markWin } from "./moments.js";
import { drawnText, moverText, startText, turnText } from "./narration.js";
import { isSameSeat } from "./seat-view.js";
import { announce, inArea, NO_DRAFT, say, withEffect } from "./table-state.js";

/** @import { TurnEvent } from "../../backend/protocol.js" */
/** @import { Zoom } from "../area/felt-geometry.js" */
/** @import { Snapshot } from "../draft/editor.js" */
/** @import { SeatView } from "./seat-view.js" */
/** @import { Action, TableState } from "./table-state.js" */

/**
 * A seat's rack and draft as this browser last saw them.
 * @typedef {{ply: number, snapshot: Snapshot, zoom: Zoom, knownDrafts?: string[]}} SavedDraft
 */

/** Lays out the first view. @type {Action<[saved: SavedDraft | null]>} */
export const arrive = (state, saved) => beginPly(state, null, saved);

/** `saved` is needed only when the seat changes. @type {Action<[SeatView, SavedDraft | null]>} */
export const receiveView = (state, view, saved) => {
  const before = state.view;
  // A resignation ends a game without a ply.
  const isSamePly =
    isSameSeat(before, view) &&
    before.game.ply === view.game.ply &&
    !before.game.outcome === !view.game.outcome;
  return isSamePly ? { ...state, view } : beginPly({ ...state, view }, before, saved);
};

/**
 * Takes up the draft that the server holds: another mover's to show, or the viewer's own from
 * another device. It runs once the view has been laid out, so that the sets keep their spots.
 * @type {Action}
 */
export const followServerDraft = (state) => {
  const { game } = state.view;
  const relayed = { game: game.number, ply: game.ply, ...(game.draft ?? NO_DRAFT) };
  return followOwnDraft(receiveDraft({ ...state, isOffline: false }, relayed), game);
};

/** @type {Action} */
export const goOffline = (state) => ({ ...state, isOffline: true, isCatchingUp: true });

/** @type {Action<[seconds: number]>} */
export const warnOfTime = (state, seconds) => {
  const told = announce(state, t("table.seconds-left", { count: seconds }));
  return withEffect(told, { type: "alert", name: "hurry" });
};

/** @type {Action<[before: SeatView | null, saved: SavedDraft | null]>} */
const beginPly = (state, before, saved) => {
  const { view } = state;
  const { game } = view;
  const previous = before?.game.number === game.number ? before : null;
  const news = previous ? game.events.filter(({ ply }) => ply >= previous.game.ply) : [];
  /** @type {TableState} */
  let next = {
    ...forgetDrafts(state),
    relayed: NO_DRAFT,
    isCatchingUp: true,
    replay: null,
    asksToDraw: false,
    asksToDeclare: null,
    hovered: null,
    hinted: {},
  };
  if (!previous) next = restoreSeat(next, saved);
  else if (previous.you !== view.you) next = changeSeat(next, saved);
  else next = catchUp(next, previous.game.ply, news);
  next = inArea(next, markNews, view.earlierTable, game.drawn ?? "");
  if (!previous && !saved && isFreshDeal(view)) next = markDeal(next);
  const hasJustEnded = game.outcome && previous && !previous.game.outcome;
  if (hasJustEnded && news.length === 0) next = inArea(next, forgetMessages);
  next = hasJustEnded ? markWin(next, view.winners) : markDraws(next, news);
  return narrate(next, previous, news);
};

/** A game that this page has not shown yet. @type {Action<[saved: SavedDraft | null]>} */
const restoreSeat = (state, saved) => {
  const { game } = state.view;
  const restored = inArea(state, restore, saved?.snapshot ?? null, saved?.zoom);
  if (saved?.ply === game.ply && !game.outcome) {
    return inArea(forgetDrafts(restored, saved.knownDrafts), redraw, { still: true });
  }
  const next = catchUp(restored, saved?.ply ?? null, []);
  const own = game.events.filter(({ seat }) => seat === state.view.you).at(-1);
  const isUnseen = own && saved && own.ply >= saved.ply;
  return isUnseen && isPenalty(own)
    ? say(next, turnText(own, state.view, "named"), "penalty")
    : next;
};

/** A shared device has changed hands. @type {Action<[saved: SavedDraft | null]>} */
const changeSeat = (state, saved) => {
  const silent = inArea(state, forgetMessages);
  return catchUp(inArea(silent, changeRack, saved?.snapshot.draft.rack ?? []), null, []);
};

/**
 * Brings the tiles up to date. A draft made at `draftPly` stays, unless its player has moved since.
 * @type {Action<[draftPly: number | null, news: TurnEvent[]]>}
 */
const catchUp = (state, draftPly, news) => {
  const { game, you } = state.view;
  const keep =
    draftPly !== null &&
    !game.outcome &&
    !game.events.some(({ seat, ply }) => seat === you && ply >= draftPly);
  const position = { table: game.table, rack: game.outcome ? null : game.rack };
  return inArea(state, setPosition, position, {
    keep,
    sorts: state.area.editor.position.held.length === 0,
    origins: { felt: news.findLast(({ played }) => played)?.seat, rack: "pool" },
  });
};

/** `previous` is an earlier view of this game. @type {Action<[SeatView | null, TurnEvent[]]>} */
const narrate = (state, previous, news) => {
  const { view } = state;
  const { game, isMine } = view;
  let next = game.ply === 0 && !previous ? announce(state, startText(view)) : state;
  for (const event of news) next = tellTurn(next, event, previous);
  if (isMine && game.has_drawn) return announce(next, drawnText(view));
  next = announce(next, moverText(view));
  if (isMine && previous) return withEffect(next, { type: "alert", name: "turn" });
  if (game.outcome) return previous ? withEffect(next, { type: "focus-end" }) : next;
  const hasTiles = news.some(({ played }) => played);
  return hasTiles ? withEffect(next, { type: "alert", name: "tiles" }) : next;
};

/** @type {Action<[event: TurnEvent, previous: SeatView | null]>} */
const tellTurn = (state, event, previous) => {
  const { view, rules } = state;
  const { game, you, names } = view;
  const [text, isOwn] = [turnText(event, view, "named"), event.seat === you];
  const isForThisDevice = isOwn || view.room.pass_and_play;
  const told = isPenalty(event)
    ? say(state, text, isForThisDevice ? "penalty" : undefined)
    : announce(state, text);
  const count = game.rack_sizes[event.seat];
  const isNews = count !== previous?.game.rack_sizes[event.seat];
  if (game.outcome || count > rules.traits.announced_rack || !isNews) return told;
  const params = { name: names[event.seat], count };
  return say(told, t(isOwn ? "table.you-announce" : "table.announces", params));
};

/**
 * A bot that starts may have moved before the page has loaded.
 * @param {SeatView} view
 */
function isFreshDeal({ game, names, you }) {
  return !game.outcome && game.ply < names.length && game.events.every(({ seat }) => seat !== you);
}

/** @param {TurnEvent} event */
function isPenalty({ timed_out, kind }) {
  return timed_out || kind === "failed-move";
}
