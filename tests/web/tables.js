/** Table states made from the few fields that a test cares about, with no page. */

import "./english.js";
import { put, select } from "../../src/tilerummy/web/table/area/actions.js";
import { editDraft } from "../../src/tilerummy/web/table/state/drafts.js";
import { seatView } from "../../src/tilerummy/web/table/state/seat-view.js";
import { emptyTable } from "../../src/tilerummy/web/table/state/table-state.js";
import {
  arrive,
  followServerDraft,
  receiveView,
} from "../../src/tilerummy/web/table/state/updates.js";
import { FELT, held, onto } from "./editors.js";

const TRAITS = { discards: null, rearranges: true, announced_rack: 0 };
const OPTIONS = { opening: 30, opening_jokers: true, joker_rule: "free", draw_count: 1 };
const GAME = {
  number: 1,
  ply: 0,
  turn: 0,
  has_drawn: false,
  table: "r7 r8 r9",
  rack: "k1 k2 k3 r10 r11 r12",
  drawn: "",
  hand: null,
  hands: [],
  takes: [],
  rack_sizes: [6, 9],
  opened: [true, true],
  pool_size: 4,
  river: "",
  piles: ["", ""],
  trump: null,
  turned_up: [],
  draft: null,
  verdict: null,
  events: [],
  outcome: null,
};

export function turnOf(fields) {
  const quiet = { played: "", drew: 0, took: "", discarded: null, timed_out: false, code: null };
  return { ...quiet, table: GAME.table, ...fields };
}

function viewOf({ you = 0, room = {}, match = {}, ...game }) {
  const seats = ["Host", "Guest"].map((name) => ({ name, online: true }));
  return seatView({ now: 0, you, match, room: { seats, ...room } }, { ...GAME, ...game });
}

export function stateOf(game = {}, { options, traits } = {}, saved = null) {
  const rules = { options: { ...OPTIONS, ...options }, traits: { ...TRAITS, ...traits } };
  return followServerDraft(arrive(emptyTable(rules, viewOf(game)), saved));
}

/** Runs an action as the store does, with the earlier effects gone. It must leave `state` alone. */
export function after(state, action, ...rest) {
  const fresh = { ...state, effects: [], area: { ...state.area, effects: [] } };
  return action(frozen(fresh), ...rest);
}

export function updated(state, game) {
  return followServerDraft(after(state, receiveView, viewOf(game), null));
}

/** Puts rack tiles on the set that holds `tile`, or on bare felt. */
export function lay(state, tiles, tile) {
  const { editor } = state.area;
  const target = tile ? onto(editor, tile) : FELT;
  return after(state, editDraft, (area) => put(area, held(editor, tiles), target));
}

export function choose(state, tile) {
  return after(state, editDraft, (area) => select(area, held(area.editor, tile)));
}

export function effects(state, type) {
  return [...state.effects, ...state.area.effects].filter((effect) => effect.type === type);
}

export function toast(state) {
  return effects(state, "say").at(-1)?.text;
}

function frozen(value) {
  if (typeof value !== "object" || value === null || Object.isFrozen(value)) return value;
  for (const part of Object.values(Object.freeze(value))) frozen(part);
  return value;
}
