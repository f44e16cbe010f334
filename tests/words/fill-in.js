/** Reads a tag and [key, message, params] triples, and prints our text and intl-messageformat's. */

import { json } from "node:stream/consumers";
import { IntlMessageFormat } from "intl-messageformat";
import { Language } from "../../src/tilerummy/web/words/language.js";

const [tag, cases] = await json(process.stdin);
const language = new Language(tag, Object.fromEntries(cases.map(([key, text]) => [key, text])));
const answers = cases.map(([key, message, params]) => ({
  browser: language.parts({ key, params }).join(""),
  // Tags are that library's addition to the standard.
  standard: new IntlMessageFormat(message, tag, undefined, { ignoreTag: true }).format(params),
}));
console.log(JSON.stringify(answers));
