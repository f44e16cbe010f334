/** Words for the page, from the catalogue in `tilerummy/words/`. */

import { Language, partText } from "./language.js";

export { letters } from "./writing.js";

/** @typedef {import("./language.js").Params} Params */
/** @typedef {import("./language.js").Part} Part */
/** @typedef {import("./language.js").Phrase} Phrase */

let current = new Language("en", {});
/** @type {((error: unknown) => void) | undefined} */
let report;

/**
 * A page calls this before it draws, so no module may word anything while it loads.
 * @param {string} tag
 * @param {Record<string, string>} messages
 * @param {typeof report} [onFault] Hears of a phrase that cannot be worded, which otherwise throws.
 * @param {string} [device] The device's locale.
 */
export function setLanguage(tag, messages, onFault, device) {
  current = new Language(tag, messages, device);
  report = onFault;
}

/** For `Intl` and `toLocaleString`. */
export function locale() {
  return current.locale;
}

/** @param {string} key */
export function hasMessage(key) {
  return current.has(key);
}

/**
 * A message as plain text.
 * @param {string} key
 * @param {Params} [params]
 */
export function t(key, params) {
  return phraseText({ key, params });
}

/** @param {Phrase} phrase */
export function phraseText(phrase) {
  return phraseParts(phrase)
    .map((part) => (typeof part === "string" ? part : isolated(partText(part))))
    .join("");
}

/**
 * Text, with the tiles and elements among the parameters left in their places.
 * @param {Phrase} phrase
 */
export function phraseParts(phrase) {
  try {
    return current.parts(phrase);
  } catch (error) {
    if (!report) throw error;
    // A newer server may send a phrase that this page lacks, and the rest must still be drawn.
    report(error);
    return current.parts({ key: "page.missing-words" });
  }
}

/**
 * What to tell a player about anything thrown. A newer server may send a key that this page lacks,
 * and then its English `message` serves.
 * @param {unknown} error
 * @returns {Phrase}
 */
export function errorPhrase(error) {
  const { key, params, message } = /** @type {Partial<Phrase & Error>} */ (error ?? {});
  if (key && canWord({ key, params })) return { key, params };
  return message ? { key: "error.as-given", params: { message } } : { key: "problem.unknown" };
}

/** @param {unknown} error */
export function errorText(error) {
  return phraseText(errorPhrase(error));
}

/**
 * "A, B, and C".
 * @param {string[]} items
 */
export function listText(items) {
  return current.valueParts(items).join("");
}

/**
 * For a name or a sum that is joined to other text by hand. A message does this to its values.
 * @param {string} text
 */
export function isolated(text) {
  return current.isolated(text);
}

/**
 * Whole sentences, one after another. Not every language puts a space between them.
 * @param {string[]} sentences
 */
export function sentencesText(sentences) {
  if (sentences.length === 0) return "";
  return sentences.reduce((first, second) => t("ui.two-sentences", { first, second }));
}

/**
 * "+24", "0" or "−5".
 * @param {number} number
 */
export function signedText(number) {
  return current.signedNumbers.format(number).replace("-", "−");
}

/**
 * For a name or remark that stands alone, as a heading does.
 * @param {string} text
 */
export function capitalised(text) {
  return text.replace(/^./u, (first) => first.toLocaleUpperCase(current.locale));
}

/** @param {Phrase} phrase */
function canWord(phrase) {
  try {
    current.parts(phrase);
    return true;
  } catch {
    return false;
  }
}
