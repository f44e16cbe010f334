/** The catalogue of every string that a person sees. */

import tiles from "./en/tiles.js";
import ui from "./en/ui.js";

/** @typedef {string | Partial<Record<Intl.LDMLPluralRule, string>>} Entry */

export const LANGUAGE = "en";

/** @type {Record<string, Entry>} */
const CATALOGUE = {
  ...tiles,
  ...ui,
};

const plurals = new Intl.PluralRules(LANGUAGE);
const lists = new Intl.ListFormat(LANGUAGE);

/**
 * Adds strings that only some pages need, so that the others do not download them.
 * @param {Record<string, Entry>} strings
 */
export function addStrings(strings) {
  Object.assign(CATALOGUE, strings);
}

/** @param {string} key */
export function hasString(key) {
  return Object.hasOwn(CATALOGUE, key);
}

/**
 * The string for `key`, with each `{name}` filled in. `params.count` picks among plural forms.
 * @param {string} key
 * @param {Record<string, string | number>} [params]
 */
export function t(key, params = {}) {
  if (!hasString(key)) throw new Error(`The catalogue has no string "${key}".`);
  const entry = CATALOGUE[key];
  const text =
    typeof entry === "string"
      ? entry
      : (entry[plurals.select(Number(params.count))] ?? entry.other);
  return (text ?? "").replace(/\{(\w+)\}/g, (whole, name) => String(params[name] ?? whole));
}

/**
 * "A, B, and C".
 * @param {string[]} items
 */
export function listText(items) {
  return lists.format(items);
}

/**
 * The catalogue's `error.CODE`, or else the server's own sentence.
 * @param {unknown} error
 */
export function errorText(error) {
  const { code, message } = /** @type {{code?: string, message?: string}} */ (error ?? {});
  return hasString(`error.${code}`) ? t(`error.${code}`) : message || t("error.unknown");
}
