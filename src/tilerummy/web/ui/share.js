/** Getting text out of the page. */

import { t } from "../words/index.js";
import { openDialog } from "./dialog.js";
import { h, topLayer } from "./dom.js";
import { toast } from "./toast.js";

/** @param {string} text */
export async function copyText(text) {
  if (await writeClipboard(text)) return toast(t("ui.copied"));
  openDialog({ title: t("ui.copy-by-hand"), body: [h("code", { class: "copyable" }, text)] });
}

/** @param {File} file */
export function saveFile(file) {
  const href = URL.createObjectURL(file);
  h("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {string} text */
async function writeClipboard(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyBySelection(text);
  }
}

/**
 * Over plain HTTP there is no navigator.clipboard.
 * @param {string} text
 */
function copyBySelection(text) {
  const focused = document.activeElement;
  const area = h("textarea", { class: "visually-hidden", readonly: true }, text);
  topLayer().append(area);
  area.focus({ preventScroll: true });
  area.setSelectionRange(0, text.length);
  const copied = document.execCommand("copy");
  area.remove();
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  return copied;
}
