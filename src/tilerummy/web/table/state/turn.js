/** The viewer's turn: taking a face-up tile, and Draw, Done, Discard and Declare. */

import { parseRow } from "../../tiles/notation.js";
import { rowName } from "../../tiles/words.js";
import { DOUBLE_TAP_MS } from "../../ui/late-taps.js";
import { t } from "../../words/index.js";
import { dismissToast, showFaults, takeTiles } from "../area/actions.js";
import { withEditor } from "../area/state.js";
import { rackPieces } from "../draft/rack.js";
import { handLeftBy, mustDiscard, objection, tileToDiscard } from "./checks.js";
import { editDraft } from "./drafts.js";
import { offerOf, takeId } from "./seat-view.js";
import { announce, inArea, ownTake, say, withEffect } from "./table-state.js";
import { refusalText } from "./verdicts.js";

/** @import { Action as Move, HandOffer, Take } from "../../backend/protocol.js" */
/** @import { Piece } from "../draft/types.js" */
/** @import { Action, TurnButton } from "./table-state.js" */

/** @type {Action<[button: TurnButton]>} */
export const press = (state, button) => {
  const { view, isSending, justPressed } = state;
  if (view.you === null || isSending || justPressed.includes(button)) return state;
  if (!view.isMine) return say(state, t("table.not-your-turn"));
  /** @type {Action} */
  const rearm = (later) => ({
    ...later,
    justPressed: later.justPressed.filter((other) => other !== button),
  });
  // Against quick bots the turn is back before the second half of a double tap.
  const pressed = withEffect(
    { ...state, justPressed: [...justPressed, button] },
    { type: "later", ms: DOUBLE_TAP_MS, action: rearm },
  );
  return { draw, done, declare }[button](pressed);
};

/** @type {Action<[isConfirmed: boolean]>} */
export const answerDrawQuestion = (state, isConfirmed) => {
  const answered = { ...state, asksToDraw: false };
  return isConfirmed && state.asksToDraw ? send(answered, { type: "draw" }) : answered;
};

/** @type {Action<[answer: "declare" | "discard" | null]>} */
export const answerHandQuestion = (state, answer) => {
  const [asked, answered] = [state.asksToDeclare, { ...state, asksToDeclare: null }];
  if (!asked || !answer) return answered;
  if (answer === "declare") return sendHand(answered, asked.hand);
  return sendTurn(
    answered,
    rackPieces(state.area.editor.draft.rack).find(({ id }) => id === asked.id),
  );
};

/** @type {Action<[id: number]>} */
export const discard = (state, id) => {
  if (!state.view.isMine) return say(state, t("table.not-your-turn"));
  const piece = rackPieces(state.area.editor.draft.rack).find((held) => held.id === id);
  return piece ? endTurn(state, piece) : say(state, t("table.discard-from-rack"), "error");
};

/** A tap on the player's own pile puts the selected tile there. @type {Action} */
export const tapOwnPile = (state) => {
  const { selected } = state.area;
  return selected.length === 1 ? discard(state, selected[0]) : state;
};

/** A tap on a face-up tile takes it or puts it back, and never ends the turn. @type {Action<[Take]>} */
export const tapFaceUp = (state, take) => {
  if (takeId(take) !== takeId(ownTake(state))) return takeFaceUp(state, take);
  return editDraft(state, (area) => takeTiles(area, null, ""));
};

/** Takes tiles into the draft, in place of any taken before. @type {Action<[take: Take]>} */
export const takeFaceUp = (state, take) => {
  const { game, isMine } = state.view;
  if (!isMine) return say(state, t("table.not-your-turn"));
  if (game.has_drawn) return say(state, t("table.play-discard"));
  if (takeId(take) === takeId(ownTake(state))) return state;
  const offer = offerOf(game, take);
  if (!offer) return say(state, t("table.open-first"), "error");
  const taken = editDraft(state, (area) => takeTiles(area, take, offer.tiles, "taken"));
  return announce(taken, t("table.taken", { tiles: rowName(parseRow(offer.tiles)) }));
};

/** @type {Action} */
export const moveAccepted = (state) => ({ ...state, isSending: false });

/** @type {Action<[error: unknown]>} */
export const moveRefused = (state, error) => {
  const { sets } = /** @type {{sets?: number[]}} */ (error);
  return refuse({ ...state, isSending: false }, refusalText(state, error), sets);
};

/** @type {Action} */
const draw = (state) => {
  if (state.view.game.has_drawn) return say(state, t("table.play-discard"));
  if (ownTake(state)) return say(state, t("table.put-back-first"));
  const dropsDraft = state.area.editor.hasChanges && !state.rules.traits.discards;
  return dropsDraft ? { ...state, asksToDraw: true } : send(state, { type: "draw" });
};

/** @type {Action} */
const done = (state) => endTurn(state, mustDiscard(state) ? tileToDiscard(state) : undefined);

/** @type {Action} */
const declare = (state) => {
  const { hand } = state.view.game;
  return hand ? sendHand(state, hand) : state;
};

/** @type {Action<[hand: HandOffer]>} */
const sendHand = (state, { discard, take }) => send(state, { type: "hand", discard, take });

/** @type {Action<[discarded: Piece | undefined]>} */
const endTurn = (state, discarded) => {
  const hand = discarded && handLeftBy(state, discarded);
  return hand
    ? { ...state, asksToDeclare: { hand, id: discarded.id } }
    : sendTurn(state, discarded);
};

/** @type {Action<[discarded: Piece | undefined]>} */
const sendTurn = (state, discarded) => {
  const reason = objection(state, discarded !== undefined);
  if (reason) return refuse(state, reason);
  const { table, hasChanges } = state.area.editor.play;
  const ending = { take: ownTake(state) ?? undefined, discard: discarded?.tile };
  const noted = inArea(state, withEditor, (editor) => {
    editor.discardedId = discarded?.id ?? 0;
  });
  return send(
    noted,
    hasChanges ? { type: "play", table, ...ending } : { type: "discard", ...ending },
  );
};

/** @type {Action<[reason: string, sets?: number[]]>} */
const refuse = (state, reason, sets) =>
  editDraft(say(state, reason, "error"), (area) => showFaults(area, sets));

/** @type {Action<[move: Move]>} */
const send = (state, move) => {
  if (state.isSending) return state;
  const { number: game, ply } = state.view.game;
  return withEffect(inArea({ ...state, isSending: true }, dismissToast), {
    type: "act",
    command: { type: "act", game, ply, action: move },
  });
};
