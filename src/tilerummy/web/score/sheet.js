/** The sheet of a real table: what was entered, as this browser keeps it, and its sums. */

import { postJson } from "../net/http.js";
import { stored } from "../ui/storage.js";

/** @import { Match, RulesInfo } from "../net/types.js" */
/** @import { RulesChoice } from "../ui/rules-picker.js" */

/** @typedef {{tiles: (number | "j")[], value: number | null, opened: boolean, could_open: boolean}} Rack */
/** @typedef {{seat: number, hand_score: number, by_foot: boolean, on_joker: boolean}} Win */
/** @typedef {{scores?: number[], racks?: Rack[], win?: Win | null}} Entry One game, as entered. */
/** @typedef {{names: string[], choice: RulesChoice, games: Entry[]}} Sheet */
/** @typedef {Sheet & {rules: RulesInfo, match: Match, csv: string}} AddedUp */

export const savedSheet = stored("score-sheet", 1, () => /** @type {Sheet | null} */ (null));

/**
 * The server scores it, so the figures are those of the game and of `tilerummy score`.
 * @param {Sheet} sheet
 * @returns {Promise<AddedUp>}
 */
export async function addUp({ names, choice, games }) {
  const [rules, sums] = await Promise.all([
    postJson("/api/rules", choice),
    postJson("/api/score-sheet", { ...choice, names, games }),
  ]);
  return { names, choice, games, rules, ...sums };
}
