/** What the coach's routes answer. docs/coach.md describes them. */

/**
 * @typedef {{from: "river", index: number} | {from: "discard" | "trump"}} Take
 * @typedef {{type: string, table?: string, take?: Take, discard?: string}} Action
 * @typedef {{text: string, table: string, played: string, rows: number[]}} Step
 *
 * @typedef {object} Advice
 * @property {Action} action
 * @property {string} played
 * @property {number[]} sets The table sets that change.
 * @property {number[]} broken Those of them that do more than grow.
 * @property {Step[]} plan
 * @property {boolean} wins
 * @property {{name: string, score: number, layout: string} | null} hand
 *
 * @typedef {{simple: Advice | null, best: Advice | null, otherwise: Action}} Hint
 *
 * @typedef {object} Question
 * @property {string} table
 * @property {string} rack
 * @property {string} [rules]
 * @property {Record<string, any>} [options]
 * @property {string} [hands]
 * @property {boolean} [opened]
 * @property {string} [key]
 * @property {string} [taken]
 *
 * @typedef {{table: string, rack: string, notes: string[]}} Reading
 * @typedef {{position: Reading, play: Advice | null, points: number, way_out: Advice | null}} Solved
 * @typedef {{table: string, unplaced: string}} Restored
 * @typedef {{played: string, broken: number, wins: boolean}} Verdict
 * @typedef {{table: string, rack: string, grade: number, level: string, solution: Advice}} Puzzle
 *
 * @typedef {object} Chance
 * @property {"go-out" | "open" | "more-tiles"} kind
 * @property {number} played
 * @property {number} playable
 * @property {string} took
 * @property {Question} position
 *
 * @typedef {object} Scene
 * @property {string} table
 * @property {string[]} racks
 * @property {number} pool_size
 * @property {string} river
 * @property {string[]} piles
 * @property {string | null} trump
 *
 * @typedef {object} Deeds
 * @property {number} number
 * @property {number} seat
 * @property {string} kind
 * @property {string} played
 * @property {string} drawn
 * @property {string} took
 * @property {string | null} discarded
 * @property {boolean} timed_out
 * @property {Chance | null} chance
 *
 * @typedef {Scene & Deeds} Turn
 *
 * @typedef {object} Review
 * @property {string} rules
 * @property {Record<string, any>} options
 * @property {string} hands
 * @property {boolean} rearranges
 * @property {string[]} players
 * @property {Scene} start
 * @property {Turn[]} turns
 * @property {number[] | null} winners
 * @property {number[] | null} scores
 */

export {};
