/** Buttons and labelled form controls. */

import { errorText } from "../words/index.js";
import { h, uniqueId } from "./dom.js";
import { icon } from "./icons.js";

/** @import { IconName } from "./icons.js" */
/** @typedef {{kind?: string, icon?: IconName}} Look `kind` holds classes, such as "primary large". */

/**
 * A button. While the promise that `onclick` returns is open, further clicks are ignored.
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {Look} [look]
 */
export function button(label, onclick, look = {}) {
  const element = h("button", { type: "button", class: classes(look) }, face(label, look));
  element.addEventListener("click", () => whileBusy(element, onclick));
  return element;
}

/**
 * @param {IconName} name
 * @param {string} label
 * @param {() => unknown} onclick
 */
export function iconButton(name, label, onclick) {
  const element = button("", onclick, { kind: "quiet square", icon: name });
  element.title = label;
  element.setAttribute("aria-label", label);
  return element;
}

/**
 * @param {string} label
 * @param {string} href
 * @param {Look} [look]
 */
export function linkButton(label, href, look = {}) {
  return h("a", { href, class: classes(look) }, face(label, look));
}

/**
 * A form that is sent by script, once at a time.
 * @param {() => unknown} onSubmit
 * @param {string} className
 * @param {...(import("./dom.js").Child | import("./dom.js").Child[])} children
 */
export function form(onSubmit, className, ...children) {
  const element = h("form", { class: className }, ...children);
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    whileBusy(element, onSubmit);
  });
  return element;
}

/**
 * @param {string} label
 * @param {Look} [look]
 */
export function submitButton(label, look = { kind: "primary" }) {
  return h("button", { type: "submit", class: classes(look) }, face(label, look));
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 * @param {string | HTMLElement} [hint]
 */
export function field(label, control, hint) {
  control.id ||= uniqueId();
  const note = hint && h("div", { id: uniqueId(), class: "muted small" }, hint);
  if (note) control.setAttribute("aria-describedby", note.id);
  return h("div", { class: "field" }, h("label", { for: control.id }, label), control, note);
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => void} onChange
 */
export function checkbox(label, checked, onChange) {
  const input = h("input", { type: "checkbox", checked });
  input.addEventListener("change", () => onChange(input.checked));
  return h("label", { class: "check" }, input, h("span", {}, label));
}

/**
 * @template Value
 * @param {[Value, string][]} choices Each value with its label.
 * @param {Value} value
 * @param {(value: Value) => void} onChange
 */
export function select(choices, value, onChange) {
  const element = h(
    "select",
    {},
    choices.map(([choice, label]) =>
      h("option", { value: `${choice}`, selected: choice === value }, label),
    ),
  );
  element.addEventListener("change", () => onChange(choices[element.selectedIndex][0]));
  return element;
}

/**
 * A few choices side by side.
 * @template Value
 * @param {string} legend
 * @param {[Value, string][]} choices Each value with its label.
 * @param {Value} value
 * @param {(value: Value) => void} onChange
 */
export function segmented(legend, choices, value, onChange) {
  const name = uniqueId();
  const segments = choices.map(([choice, label]) => {
    const radio = { type: "radio", name, checked: choice === value };
    const input = h("input", { ...radio, onchange: () => onChange(choice) });
    return h("label", {}, input, h("span", {}, label));
  });
  return h("fieldset", { class: "segmented" }, h("legend", {}, legend), h("div", {}, segments));
}

/** The place in a form where its refusal appears. */
export function errorLine() {
  const element = h("p", { class: "notice error", role: "alert", hidden: true });
  return {
    element,
    /** @param {unknown} error */
    show(error) {
      element.hidden = false;
      element.textContent = errorText(error);
      element.scrollIntoView({ block: "nearest" });
    },
    clear() {
      element.hidden = true;
    },
  };
}

/**
 * @param {HTMLElement} element
 * @param {() => unknown} work
 */
async function whileBusy(element, work) {
  if (element.hasAttribute("aria-busy")) return;
  const result = work();
  if (!(result instanceof Promise)) return;
  element.setAttribute("aria-busy", "true");
  await result.finally(() => element.removeAttribute("aria-busy"));
}

/** @param {Look} look */
function classes({ kind }) {
  return kind ? `button ${kind}` : "button";
}

/**
 * @param {string} label
 * @param {Look} look
 */
function face(label, look) {
  return [look.icon && icon(look.icon), label && h("span", {}, label)];
}
