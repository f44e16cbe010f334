/** Reads [row, oneHigh] pairs from standard input with the browser's set reader. */

import { json } from "node:stream/consumers";
import { formatRow, parseRow } from "../../src/tilerummy/web/tiles/notation.js";
import { needsDeclaration, readSet, setFault } from "../../src/tilerummy/web/tiles/sets.js";

const answers = (await json(process.stdin)).map(([text, oneHigh]) => {
  const row = parseRow(text);
  const reading = readSet(row, oneHigh);
  return {
    set: reading && formatRow(reading.tiles),
    value: reading?.value ?? null,
    asks: needsDeclaration(row),
    explained: setFault(row, oneHigh) !== null,
  };
});
console.log(JSON.stringify(answers));
