/** What the buttons and the banner offer in a state. */

import { handName } from "../../rules/hand-names.js";
import { parseRow, parseTile } from "../../tiles/notation.js";
import { tileName } from "../../tiles/words.js";
import { t } from "../../words/index.js";
import { draftFault, handLeftBy, mustDiscard, openingOf, tileToDiscard } from "./checks.js";
import {
  beginText,
  moverText,
  resignationText,
  startText,
  takeText,
  turnText,
} from "./narration.js";
import { offerOf } from "./seat-view.js";
import { shortNames } from "./short-names.js";
import { hasTaken, ownTake } from "./table-state.js";
import { passesJudge } from "./verdicts.js";

/** @import { HandOffer } from "../../backend/protocol.js" */
/** @import { TableState, TurnButton } from "./table-state.js" */

const LONGEST_NAME = 14;

/** @param {TableState} state */
export function buttonsOf(state) {
  const { game, you, isMine } = state.view;
  const { pool_size: count, hand } = game;
  /** @param {TurnButton} button */
  const isOff = (button) => !isMine || state.isSending || state.justPressed.includes(button);
  const discards = mustDiscard(state);
  const drawn = Math.min(Number(state.rules.options.draw_count), count);
  const drawing = count > 0 ? "draw" : "pass";
  return {
    draw: {
      label: t(you === null ? "table.pool" : `table.${drawing}`, { count: drawn }),
      count,
      countLabel: t("table.in-pool", { count }),
      isOff: isOff("draw") || hasTaken(state),
      isHinted: state.hinted.draw ?? false,
    },
    done: {
      label: t(discards ? "table.discard" : "table.done"),
      isHidden: you === null,
      isOff: isOff("done"),
      isReady: canEndTurn(state),
    },
    declare: {
      label: hand ? t("table.declare", handParams(hand)) : "",
      isHidden: !isMine || !hand,
      isOff: isOff("declare"),
    },
    question: state.asksToDraw
      ? {
          title: t(`table.${drawing}-anyway`),
          text: t("table.drops-draft"),
          confirm: t(`table.${drawing}`, { count: drawn }),
        }
      : null,
    handQuestion: state.asksToDeclare && {
      title: t("table.declare-instead"),
      text: t("table.hand-left", handParams(state.asksToDeclare.hand)),
      // The trump is taken only to win with.
      mayDiscard: state.asksToDeclare.hand.take?.from !== "trump",
    },
  };
}

/**
 * The server stops the clock of a table that has no one left at it.
 * @param {TableState} state
 */
export function isClockStopped({ isOffline, view: { room, you } }) {
  const othersAreHere = room.seats.some(({ bot, online }, seat) => !bot && online && seat !== you);
  return isOffline && room.pauses_when_empty && (room.pass_and_play || !othersAreHere);
}

/** @param {TableState} state */
function canEndTurn(state) {
  const isSound = draftFault(state) === null && passesJudge(state);
  if (!mustDiscard(state)) return isSound;
  const piece = tileToDiscard(state);
  if (!piece || !hasTaken(state)) return false;
  const isKept = parseRow(state.verdict?.kept ?? "").some(({ tile }) => tile === piece.tile);
  return handLeftBy(state, piece) !== undefined || (isSound && !isKept);
}

/** @param {HandOffer} hand */
function handParams({ name, score, pays }) {
  return { name: handName(name), score, pays, doubled: pays !== score };
}

/**
 * Whose turn it is, what to do next, the opening's count, and the words on an empty felt.
 * @param {TableState} state
 */
export function bannerOf(state) {
  const { rules, area } = state;
  const view = { ...state.view, names: shortNames(state.view.names, LONGEST_NAME) };
  const needed = Number(rules.options.opening);
  const opening = needed > 0 ? openingOf(state) : null;
  const hasPlayed = area.editor.play.played !== "";
  const mayPlay = view.isMine && (!rules.traits.discards || hasTaken(state));
  const invites = opening && mayPlay && view.game.table === "" && !hasPlayed;
  return {
    title: moverText(view),
    sentences: detailOf({ ...state, view }),
    counter:
      opening && hasPlayed
        ? {
            text: t("table.opening-count", { value: opening.value, needed }),
            isMet: opening.fault === null,
          }
        : null,
    invitation: invites ? t("table.invitation", { needed }) : "",
  };
}

/** @param {TableState} state */
function detailOf(state) {
  const { view, rules, area } = state;
  const { game, you, isMine } = view;
  const { hasChanges } = area.editor;
  const last = game.events.at(-1);
  if (state.isSending && state.isOffline) return [t("table.move-waits")];
  if (!isMine && hasChanges) return [t("table.planning")];
  if (isMine && rules.traits.discards) {
    const news = last?.took && !hasTaken(state) ? [takeText(last, view)] : [];
    return [...news, nextStepText(state)];
  }
  if (you !== null && hasChanges && !game.opened[you]) return [t("table.opening")];
  const latest =
    resignationText(view) ?? (last ? turnText(last, view, "counted") : startText(view));
  return you === null && !view.room.pass_and_play ? [t("table.watching"), latest] : [latest];
}

/**
 * What the mover does next in a game with discards.
 * @param {TableState} state
 */
function nextStepText(state) {
  const { view, rules, area } = state;
  if (!hasTaken(state)) return beginText(view.game, rules.traits);
  const take = ownTake(state);
  const keyTile = offerOf(view.game, take)?.key;
  if (keyTile && !parseRow(area.editor.play.played).some(({ tile }) => tile === keyTile)) {
    return t("table.play-key", { tile: tileName(parseTile(keyTile)) });
  }
  if (take?.from === "trump") return t(`table.trump-for.${rules.traits.trump_for}`);
  return t("table.play-discard");
}
