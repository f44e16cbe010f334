import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { shortNames } from "../../src/tilerummy/web/table/state/short-names.js";
import {
  capitalised,
  errorText,
  letters,
  listText,
  locale,
  phraseParts,
  sentencesText,
  setLanguage,
  signedText,
  t,
} from "../../src/tilerummy/web/words/index.js";
import { Language } from "../../src/tilerummy/web/words/language.js";
import { parseMessage } from "../../src/tilerummy/web/words/message-format.js";
import { DEFAULT_NAME, shownName } from "../../src/tilerummy/web/words/names.js";
import "./english.js";

test("tiles stay tiles and a name stays text, whatever it looks like", () => {
  const params = { first: "r5 {x}", second: { tiles: "r4 r5 r6", text: "r4-r6" } };
  assert.deepEqual(phraseParts({ key: "ui.two-sentences", params }), [
    "r5 {x}",
    " ",
    params.second,
  ]);
  assert.equal(t("ui.two-sentences", params), "r5 {x} r4-r6");
});

test("lists, plurals and numbers follow the language", () => {
  const polish = new Language("pl", {
    all: "{items}",
    tiles: "{n, plural, one {# kostka} few {# kostki} other {# kostek}}",
  });
  const items = [3, 12345].map((n) => ({ key: "tiles", params: { n } }));
  assert.equal(
    polish.parts({ key: "all", params: { items } }).join(""),
    "3 kostki i 12\u00a0345 kostek",
  );
});

test("an error is worded by its key, or else by its message", () => {
  const error = { key: "place.line", params: { number: 3 }, message: "As the server put it." };
  assert.equal(errorText(error), "Line 3");
  assert.equal(errorText({ ...error, key: "of-a-newer-server" }), "As the server put it.");
  const nested = { number: { key: "of-a-newer-server" } };
  assert.equal(errorText({ ...error, params: nested }), "As the server put it.");
  assert.equal(errorText(null), "Something went wrong. Please try again.");
});

test("a missing key or value, or a broken message, is an error", () => {
  assert.throws(() => t("constructor"), /no message "constructor"/);
  assert.throws(() => t("place.line"), /"number"/);
  for (const broken of ["{a", "a}", "{n, plural, one {x}}", "{n, date}", "{a {b}}"]) {
    assert.throws(() => parseMessage(broken), SyntaxError);
  }
});

test("sentences follow one another as the language joins them", () => {
  assert.deepEqual([[], ["A."], ["A.", "B."]].map(sentencesText), ["", "A.", "A. B."]);
  setLanguage("ja", { "ui.two-sentences": "{first}{second}" });
  assert.equal(sentencesText(["一。", "二。", "三。"]), "一。二。三。");
});

test("a page reports a phrase that it cannot word, and draws on", () => {
  const faults = [];
  const messages = { "page.missing-words": "?", known: "{name}", "error.as-given": "{message}" };
  setLanguage("en", messages, (fault) => faults.push(fault));
  const texts = [t("newer"), t("known"), t("known", { name: { key: "newer" } })];
  assert.deepEqual([texts, faults.length], [["?", "?", "?"], 3]);
  assert.equal(errorText({ key: "newer", message: "In English" }), "In English");
});

const marked = (text) => text.replaceAll("\u2068", "<").replaceAll("\u2069", ">");

test("a name keeps its own direction wherever directions mix", () => {
  setLanguage("en", { drew: "{name} drew {count}." });
  assert.equal(marked(t("drew", { name: "נועה", count: 2 })), "<נועה> drew 2.");
  assert.equal(t("drew", { name: "Zoë", count: 2 }), "Zoë drew 2.");
  setLanguage("he", { "language.direction": "rtl", both: "{a}: {b}" });
  assert.equal(marked(t("both", { a: "Zoë!", b: -5 })), "<Zoë!>: \u200e-5");
  assert.equal(marked(t("both", { a: { tiles: "r4 r5" }, b: "3 + 10" })), "<r4 r5>: <3 + 10>");
  assert.equal(signedText(-5), "\u200e−5");
});

test("the word for and suits the name after it", () => {
  setLanguage("es", {});
  assert.deepEqual([listText(["Zoë", "Inés"]), listText([])], ["Zoë e Inés", ""]);
  setLanguage("he", { "language.direction": "rtl" });
  assert.equal(marked(listText(["Zoë", "נועה"])), "<Zoë> ו<נועה>");
});

test("each language has its own plurals, ordinals and numbers", () => {
  const branches = ["one", "two", "few", "many", "other"].map((name) => `${name} {${name}}`);
  const messages = {
    count: `{n, plural, ${branches.join(" ")}}`,
    place: `{n, selectordinal, ${branches.join(" ")}}`,
    number: "{n, number}",
  };
  const expected = {
    en: "other one other other one 12,345.5",
    nl: "other one other other other 12.345,5",
    de: "other one other other other 12.345,5",
    fr: "one one other other one 12\u202f345,5",
    es: "other one other other other 12.345,5",
    pt: "one one other other other 12.345,5",
    pl: "many one few many other 12\u00a0345,5",
    tr: "other one other other other 12.345,5",
    he: "other one two other other 12,345.5",
    ko: "other other other other other 12,345.5",
  };
  for (const [tag, text] of Object.entries(expected)) {
    setLanguage(tag, messages);
    const counts = [0, 1, 2, 5].map((n) => t("count", { n }));
    assert.equal([...counts, t("place", { n: 1 }), t("number", { n: 12345.5 })].join(" "), text);
  }
});

test("numbers follow the device's region, but only in the device's language", () => {
  const messages = { sum: "{n, number} {none, plural, one {one} other {other}}" };
  for (const [tag, device, followed, text] of [
    ["es", "es-MX", "es-MX", "12,345.5 other"],
    ["es", "en-US", "es", "12.345,5 other"],
    ["pt", "pt-PT", "pt-PT", "12\u00a0345,5 one"],
  ]) {
    setLanguage(tag, messages, undefined, device);
    assert.deepEqual([locale(), t("sum", { n: 12345.5, none: 0 })], [followed, text]);
  }
});

test("a translation may count a value that comes as text", () => {
  setLanguage("de", { points: "{n, plural, one {# Punkt} other {# Punkte}}" });
  assert.equal(t("points", { n: "−500" }), "−500 Punkte");
});

test("a name is cut only between whole letters", () => {
  const whole = ["נֹ", "👩🏽‍🚀", "🇰🇷", "🇳🇱", "지", "e\u0301", "👨‍👩‍👧"];
  assert.deepEqual(letters(whole.join("")), whole);
  assert.deepEqual(shortNames([whole.join("")], 4), [`${whole.slice(0, 3).join("")}…`]);
  setLanguage("tr", {});
  assert.equal(capitalised("irem"), "İrem");
});

test("the names that the game gives are in the reader's language", () => {
  setLanguage("nl", { "home.default-name": "Speler", bot: "Robot" });
  const names = [
    shownName(DEFAULT_NAME),
    shownName("Casual bot", { key: "bot" }),
    shownName("Zoë"),
  ];
  assert.deepEqual(names, ["Speler", "Robot", "Zoë"]);
});

test("a step's preposition is joined to the group that it names", () => {
  const group = (role) => ({ key: "step.group", params: { role, number: 7 } });
  const params = { tiles: { tiles: "r7" }, origin: group("from"), target: group("to") };
  const expected = {
    de: "Nimm r7 aus der 7er-Gruppe beiseite. Lege r7 zur 7er-Gruppe.",
    es: "Aparta r7 del grupo de los 7. Añade r7 al grupo de los 7.",
    tr: "7 grubundan şunu kenara ayır: r7. 7 grubuna r7 ekle.",
  };
  for (const [tag, text] of Object.entries(expected)) {
    const file = new URL(`../../src/tilerummy/words/${tag}/steps.json`, import.meta.url);
    setLanguage(tag, JSON.parse(readFileSync(file, "utf8")));
    const steps = ["step.set-aside", "step.add.brief"];
    assert.equal(steps.map((key) => t(key, { ...params, jokers: 0, freed: 0 })).join(" "), text);
  }
});
