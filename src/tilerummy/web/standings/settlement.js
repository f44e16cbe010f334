/** Who pays whom, for those who play for a stake. */

import { button, field } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { locale, t } from "../words/index.js";
import { pairNote, rankingNote } from "./explanations.js";
import { roomStake, sheetStake, USUAL_STAKE } from "./stakes.js";

/** @import { Match } from "../backend/protocol.js" */

const MOST_STAKE = 1_000_000;

/**
 * Only a button, until the reader asks for a stake.
 * @param {string[]} names
 * @param {Match} match
 * @param {string} [room] The code of the room. The real table's sheet has none.
 */
export function settlement(names, match, room) {
  const lastStake = room ? roomStake(room) : sheetStake;
  const element = h("div", { class: "stack settlement-box" });
  /** @type {(label: string, stake: number | null) => HTMLElement} */
  const setter = (label, stake) => {
    const set = () => {
      lastStake.write(stake);
      draw();
      element.querySelector("button")?.focus({ preventScroll: true });
    };
    return h("div", {}, button(label, set, { kind: "small" }));
  };
  const draw = () => {
    const stake = lastStake.read();
    if (stake === null) return fill(element, setter(t("settlement.ask"), USUAL_STAKE));
    const heading = h("h3", {}, t("settlement.title"));
    const owed = paymentsAt(stake, names, match, lastStake.write);
    fill(element, heading, owed, setter(t("settlement.drop"), null));
  };
  draw();
  return element;
}

/**
 * @param {number} firstStake
 * @param {string[]} names
 * @param {Match} match
 * @param {(stake: number) => unknown} keepStake
 */
function paymentsAt(firstStake, names, match, keepStake) {
  const { transfers, payments } = match;
  if (transfers.length === 0) return h("p", { class: "muted" }, t("settlement.even"));
  const owed = h("ul", { class: "settlement" });
  const balances = h("ul", { class: "balances" });
  /** @param {number} stake */
  const show = (stake) => {
    const digits = {
      minimumFractionDigits: Number.isInteger(stake) ? 0 : 2,
      maximumFractionDigits: 6,
    };
    /** @param {number} points */
    const money = (points) => Math.abs(points * stake).toLocaleString(locale(), digits);
    fill(
      owed,
      transfers.map(({ from, to, amount }) => transferItem(names[from], names[to], money(amount))),
    );
    fill(
      balances,
      h("li", { class: "muted small" }, t("settlement.net")),
      payments.map((points, seat) => {
        const amount = `${points < 0 ? "−" : "+"}${money(points)}`;
        return h("li", { class: "badge" }, t("settlement.balance", { name: names[seat], amount }));
      }),
    );
  };
  const stake = h("input", {
    type: "number",
    inputmode: "decimal",
    min: 0,
    max: MOST_STAKE,
    step: "any",
    value: firstStake,
  });
  stake.addEventListener("input", () => {
    const isStake = stake.value !== "" && stake.validity.valid;
    stake.setAttribute("aria-invalid", `${!isStake}`);
    if (!isStake) return;
    keepStake(stake.valueAsNumber);
    show(stake.valueAsNumber);
  });
  show(firstStake);
  const stakeField = field(t("settlement.stake"), stake);
  stakeField.classList.add("stake");
  return [
    owed,
    names.length > 2 ? balances : h("p", { class: "muted small" }, pairNote(match)),
    rankingNote(names, match) && h("p", { class: "muted small" }, t("settlement.by-totals")),
    stakeField,
  ];
}

/**
 * Two names with an arrow between them. A screen reader hears one whole sentence instead.
 * @param {string} from
 * @param {string} to
 * @param {string} amount
 */
function transferItem(from, to, amount) {
  const unspoken = { "aria-hidden": "true" };
  const spoken = { role: "img", "aria-label": t("settlement.transfer", { from, to, amount }) };
  return h(
    "li",
    {},
    h("bdi", unspoken, from),
    h("span", spoken, icon("arrow")),
    h("bdi", unspoken, to),
    h("b", unspoken, amount),
  );
}
