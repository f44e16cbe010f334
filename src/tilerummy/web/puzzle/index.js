/** The puzzle page. Its link holds the position itself, or names one that this browser has saved. */

import { ApiError, backend } from "../backend/index.js";
import { Challenge } from "../challenge/challenge.js";
import { taskOf } from "../challenge/missed-turn.js";
import { savedPuzzles } from "../challenge/saved-puzzles.js";
import { checkedLinkTo, damagedLink, isLinkFault, readLink } from "../page/fragment.js";
import { mountPage } from "../page/frame.js";
import { startPage } from "../page/start.js";
import { noteSolved, solvedDay, today } from "../storage/puzzle-streak.js";
import { countTiles } from "../tiles/notation.js";
import { button, iconButton } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { copyText } from "../ui/share.js";
import { errorText, locale, t } from "../words/index.js";
import { savedList } from "./saved-list.js";

/** @import { Puzzle, Verdict } from "../backend/protocol.js" */

const LEVELS = ["easy", "medium", "hard", "expert"];

const title = h("h1");
const level = h("span", { class: "badge gold", hidden: true });
const stage = h("div", { class: "challenge-stage" });
/** @type {HTMLElement} */
let share;

/** @type {Challenge | null} */
let challenge = null;
let link = "";
let requests = 0;

startPage(() => {
  const main = mountPage(t("puzzle.title"), { wide: true });
  title.textContent = t("puzzle.title");
  share = iconButton("link", t("puzzle.copy-link"), () => copyText(link));
  const others = button(t("puzzle.more"), openMenu, { kind: "small" });
  main.classList.add("challenge");
  fill(main, h("div", { class: "page-head" }, title, level, share, others), stage);
  addEventListener("hashchange", loadFromLink);
  return loadFromLink();
});

function loadFromLink() {
  return load(async () => {
    const day = today();
    if (!location.hash) return showing(await backend.dailyPuzzle(day), day);
    const { table = "", rack, saved } = readLink();
    if (saved) return showingSaved(Number(saved));
    if (!rack) throw damagedLink();
    return showing(await backend.gradePuzzle({ table, rack }), null);
  });
}

function loadDaily() {
  history.pushState(null, "", location.pathname);
  return loadFromLink();
}

/** @param {number} saved */
function loadSaved(saved) {
  history.pushState(null, "", checkedLinkTo({ saved }));
  return loadFromLink();
}

/** @param {string} wanted */
function loadNew(wanted) {
  return load(async () => {
    const puzzle = await backend.newPuzzle(wanted);
    history.pushState(null, "", checkedLinkTo({ table: puzzle.table, rack: puzzle.rack }));
    return showing(puzzle, null);
  });
}

/** @param {() => Promise<() => void>} fetchPuzzle Gives the function that shows it. */
async function load(fetchPuzzle) {
  const request = ++requests;
  challenge?.destroy();
  challenge = null;
  level.hidden = share.hidden = true;
  fill(stage, h("p", { class: "felt challenge-wait", role: "status" }, t("puzzle.loading")));
  try {
    const showIt = await fetchPuzzle();
    if (request === requests) showIt();
  } catch (error) {
    if (request !== requests) return;
    const way = isLinkFault(error)
      ? button(t("puzzle.daily"), loadDaily)
      : button(t("ui.retry"), () => load(fetchPuzzle));
    const notice = h("p", { class: "notice error", role: "alert" }, errorText(error));
    fill(stage, h("div", { class: "stack" }, notice, h("div", {}, way)));
  }
}

/** @param {number} id */
async function showingSaved(id) {
  const saved = savedPuzzles().find((puzzle) => puzzle.id === id);
  if (!saved) throw new ApiError({ code: "bad-link", key: "saved.gone" });
  const task = await taskOf(saved);
  const nextButton = () => button(t("puzzle.next"), openMenu, { kind: "small primary" });
  return () => {
    title.textContent = t("saved.one");
    fill(stage);
    challenge = new Challenge(stage, { ...task, nextButton });
  };
}

/**
 * @param {Puzzle} puzzle
 * @param {string | null} day
 */
function showing(puzzle, day) {
  return () => show(puzzle, day);
}

/**
 * @param {Puzzle} puzzle
 * @param {string | null} day
 */
function show(puzzle, day) {
  const { table, rack } = puzzle;
  link = checkedLinkTo({ table, rack });
  title.textContent = t(day ? "puzzle.daily" : "puzzle.one");
  level.textContent = t(`puzzle.${puzzle.level}`);
  level.hidden = share.hidden = false;
  fill(stage);
  challenge = new Challenge(stage, {
    question: { table, rack },
    goal: t(puzzle.exact ? "puzzle.goal" : "puzzle.goal-known", { count: puzzle.grade }),
    answer: puzzle.solution,
    assess: (verdict) => assess(puzzle, verdict),
    onSolved: () => day && noteSolved(day),
    nextButton: () =>
      button(t("puzzle.next"), () => loadNew(puzzle.level), { kind: "small primary" }),
  });
}

/**
 * @param {Puzzle} puzzle
 * @param {Verdict} verdict
 */
function assess({ rack, grade, exact }, { wins, broken, played }) {
  const left = countTiles(rack) - countTiles(played);
  if (!wins) return { solved: false, words: t("puzzle.tiles-left", { count: left }) };
  const best = exact ? "puzzle.solved-best" : "puzzle.solved-best-known";
  const key = broken > grade ? "puzzle.solved" : best;
  return { solved: true, words: t(key, { count: broken, grade }) };
}

function openMenu() {
  /** @type {(name: string, note: string, open: () => void) => HTMLElement} */
  const entry = (name, note, open) => {
    const onclick = () => {
      dialog.close();
      open();
    };
    return h(
      "button",
      { type: "button", onclick },
      name,
      h("span", { class: "muted small" }, note),
    );
  };
  const date = new Date().toLocaleDateString(locale(), { month: "long", day: "numeric" });
  const note = solvedDay.read() === today() ? t("puzzle.solved-day", { date }) : date;
  const daily = entry(t("puzzle.daily"), note, loadDaily);
  const levels = LEVELS.map((name) =>
    entry(t(`puzzle.${name}`), t(`puzzle.${name}-note`), () => loadNew(name)),
  );
  const about = h("p", { class: "muted" }, t("puzzle.about"));
  const menu = h("div", { class: "menu puzzle-menu" }, daily, levels);
  const saved = savedList((name, note, id) => entry(name, note, () => loadSaved(id)));
  const dialog = openDialog({ title: t("puzzle.title"), body: [about, menu, ...saved] });
}
