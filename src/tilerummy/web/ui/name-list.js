import { t } from "../words/index.js";
import { button, iconButton } from "./controls.js";
import { fill, h } from "./dom.js";
import { dropSecondTap } from "./late-taps.js";
import { nameInput } from "./name-input.js";

const FEWEST = 2;
const MOST = 6;

/**
 * Fields for the names of two to six players. One left empty is "Player 1", and so on.
 * @param {string[]} initial
 * @param {{fixedCount?: boolean}} [limits]
 */
export function nameList(initial, { fixedCount = false } = {}) {
  const inputs = Array.from({ length: Math.max(FEWEST, initial.length) }, (_, index) =>
    nameInput(initial[index] ?? "", { required: false }),
  );
  const rows = h("div", { class: "stack" });
  const addOne = () => {
    inputs.push(nameInput("", { required: false }));
    show();
    inputs.at(-1)?.focus();
  };
  const add = button(t("names.add"), addOne, { kind: "small", icon: "plus" });
  /**
   * @param {HTMLInputElement} input
   * @param {number} index
   */
  const row = (input, index) => {
    input.placeholder = t("names.player", { number: index + 1 });
    input.setAttribute("aria-label", input.placeholder);
    const remove = () => {
      dropSecondTap();
      inputs.splice(index, 1);
      show();
      add.focus();
    };
    const label = t("names.remove", { number: index + 1 });
    return h(
      "div",
      { class: "name-row" },
      input,
      !fixedCount && inputs.length > FEWEST && iconButton("close", label, remove),
    );
  };
  const show = () => {
    fill(rows, inputs.map(row));
    add.hidden = fixedCount || inputs.length >= MOST;
  };
  show();
  return {
    element: h("fieldset", { class: "name-list" }, h("legend", {}, t("names.title")), rows, add),
    names: () => inputs.map((input) => input.value.trim() || input.placeholder),
  };
}
