/** The languages that the site has, and the choice among them. */

import { canLoadMessages } from "../backend/index.js";
import { stored } from "../storage/stored.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { toast } from "../ui/toast.js";
import { t } from "../words/index.js";

/**
 * What a page knows of each language without fetching it. The server writes these into the page.
 * @typedef {{tag: string, name: string, direction: string, notLoaded: string, tooOld: string}} Offer
 */

// page/early.js reads the same value, and follows the browser while there is none.
const choice = stored("language", 1, () => "");

/** @type {Offer[]} */
const OFFERS = JSON.parse(globalThis.document?.getElementById("languages")?.textContent ?? "[]");

export const LANGUAGES = OFFERS.map(({ tag }) => tag);

/**
 * Marks the page as being in another language than the one that `early.js` chose.
 * @param {string} tag
 */
export function markLanguage(tag) {
  const dir = OFFERS.find((offer) => offer.tag === tag)?.direction;
  Object.assign(document.documentElement, { lang: tag, dir });
}

export function openLanguages() {
  const byName = [...OFFERS].sort((a, b) => a.name.localeCompare(b.name, "en"));
  const buttons = byName.map(({ tag, name }) => {
    const isCurrent = tag === document.documentElement.lang;
    const onclick = () => (isCurrent ? dialog.close() : switchTo(tag));
    const attributes = { type: "button", lang: tag, "aria-current": isCurrent && "true", onclick };
    return h("button", attributes, h("bdi", { translate: "no" }, name));
  });
  const dialog = openDialog({
    title: t("language.title"),
    body: [
      h("div", { class: "menu languages" }, buttons),
      h("p", { class: "muted small" }, t("language.model-made")),
    ],
  });
}

/**
 * A game's draft, a puzzle and a sheet all last through a reload. With no connection the reload
 * would fail, so the page then stays.
 * @param {string} tag
 */
async function switchTo(tag) {
  if (!(await canLoadMessages(tag))) toast(t("app.download-failed"), "alert");
  else if (!choice.write(tag)) toast(t("language.not-kept"), "alert");
  else location.reload();
}
