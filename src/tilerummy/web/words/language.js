/** One language: its messages, and how it writes numbers, plurals and lists. */

import { parseMessage } from "./message-format.js";
import { hasRightToLeft, withIsolates, withoutIsolates } from "./writing.js";

/** @import { Message, Slot } from "./message-format.js" */

/** @typedef {{tiles: string, text?: string}} Tiles `text` is a shorter way to print them. */
/** @typedef {{key: string, params?: Params}} Phrase */
/** @typedef {string | number | boolean | Tiles | Phrase | Node} Item */
/** @typedef {{[name: string]: Item | readonly Item[]}} Params An array is worded as a list. */
/** @typedef {string | Tiles | Node} Part */

export class Language {
  /** @type {Map<string, Message>} */
  #parsed = new Map();
  #messages;

  /**
   * @param {string} tag Such as "en".
   * @param {Record<string, string>} messages
   * @param {string} [device] The device's locale. If it is of this language, as "es-MX" is of "es",
   *   numbers and dates follow it. Plurals and lists belong to the messages, and never do.
   */
  constructor(tag, messages, device = tag) {
    this.locale = device.startsWith(`${tag}-`) ? device : tag;
    this.#messages = new Map(Object.entries(messages));
    this.isRightToLeft = messages["language.direction"] === "rtl";
    this.numbers = new Intl.NumberFormat(this.locale);
    this.ungroupedNumbers = new Intl.NumberFormat(this.locale, { useGrouping: false });
    this.signedNumbers = new Intl.NumberFormat(this.locale, { signDisplay: "exceptZero" });
    this.lists = new Intl.ListFormat(tag);
    this.plurals = new Intl.PluralRules(tag);
    this.ordinals = new Intl.PluralRules(tag, { type: "ordinal" });
  }

  /** @param {string} key */
  has(key) {
    return this.#messages.has(key);
  }

  /**
   * Where directions may mix, keeps a name, a sum or notation in its own order.
   * @param {string} text
   */
  isolated(text) {
    return this.isRightToLeft || hasRightToLeft(text) ? withIsolates(text) : text;
  }

  /**
   * The filled-in message. Tiles and elements are left as they were given.
   * @param {Phrase} phrase
   * @returns {Part[]}
   */
  parts({ key, params = {} }) {
    const source = this.#messages.get(key);
    if (source === undefined) throw new Error(`The catalogue has no message "${key}".`);
    const message = this.#parsed.get(key) ?? parseMessage(source);
    this.#parsed.set(key, message);
    return this.#fill(message, params);
  }

  /** @type {(message: Message, params: Params) => Part[]} */
  #fill(message, params) {
    return message.flatMap((part) => {
      if (typeof part === "string") return part;
      const value = params[part.name];
      if (value === undefined) throw new Error(`A message lacks a value for "${part.name}".`);
      if (part.kind === "number" && typeof value === "number") return this.numbers.format(value);
      if (part.kind === "" || part.kind === "number") return this.valueParts(value);
      return this.#fill(this.#branch(part, value), params);
    });
  }

  /** @type {(slot: Slot, value: Params[string]) => Message} */
  #branch({ kind, branches }, value) {
    const rules = kind === "plural" ? this.plurals : this.ordinals;
    const best =
      kind === "select"
        ? branches.get(`${value}`)
        : (branches.get(`=${value}`) ?? branches.get(rules.select(Number(value))));
    return best ?? branches.get("other") ?? [];
  }

  /** @type {(value: Params[string]) => Part[]} */
  valueParts(value) {
    if (typeof value === "number") return [this.ungroupedNumbers.format(value)];
    if (typeof value !== "object") return [this.isolated(`${value}`)];
    if ("key" in value) return this.parts(value);
    if ("tiles" in value || "nodeType" in value) return [value];
    // Intl joins only strings, and a Spanish or Hebrew "and" depends on the letter that follows.
    const items = value.map((item) => this.valueParts(item));
    const texts = items.map((parts) => withoutIsolates(parts.map(partText).join("")) || "0");
    return this.lists
      .formatToParts(texts)
      .flatMap((piece) => (piece.type === "literal" ? piece.value : (items.shift() ?? [])));
  }
}

/** @param {Part} part */
export function partText(part) {
  if (typeof part === "string") return part;
  return ("tiles" in part ? (part.text ?? part.tiles) : part.textContent) ?? "";
}
