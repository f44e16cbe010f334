import { errorText } from "../words/index.js";
import { h, topLayer } from "./dom.js";
import { readingMs } from "./reading.js";

/** @type {HTMLElement | undefined} */
let latest;

/**
 * A passing message, which replaces the one before.
 * @param {string} text
 * @param {"status" | "alert"} [role]
 */
export function toast(text, role = "status") {
  latest?.remove();
  const element = h("div", { class: "toast", role });
  latest = element;
  topLayer().append(element);
  // Screen readers announce a change in a live region, not its arrival.
  requestAnimationFrame(() => element.append(text));
  setTimeout(() => element.remove(), readingMs(text));
}

/** @param {unknown} error */
export function toastError(error) {
  toast(errorText(error), "alert");
}
