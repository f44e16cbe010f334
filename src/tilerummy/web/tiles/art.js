/** The face of a tile, on a 30 by 40 grid. Numerals are drawn, so no device's font can spoil them. */

import { svg } from "../ui/dom.js";
import { FACE_DOWN, formatTile, isJoker } from "./notation.js";
import { placedPath } from "./paths.js";

/** @import { Laid } from "./notation.js" */
/** @import { Placing } from "./paths.js" */

// Centre lines, 10 wide and 18 high.
const DIGITS = [
  "M5 0C1.6 0 .2 3.5.2 9s1.4 9 4.8 9 4.8-3.5 4.8-9S8.4 0 5 0z",
  "M1.5 3.4 6 0v18",
  "M.3 4C.8 1.4 2.6 0 5 0c2.8 0 4.7 1.8 4.7 4.5C9.7 9 4 12.5.3 18H10",
  "M.6 2.6C1.4 1 3 0 5 0c2.7 0 4.4 1.7 4.4 4.1S7.5 8.4 4.4 8.4C8 8.4 10 10.3 10 13.1 10 16 7.9 18 4.9 18 2.6 18 .8 16.9 0 15",
  "M4.3 0-.5 13h11.5M8.2 7v11",
  "M9 0H1.8L1 8.2C2 7.2 3.4 6.7 5 6.7c3 0 5 2.3 5 5.6S7.9 18 4.8 18C2.6 18 .9 17 0 15.3",
  "M6.6 0 .6 10M5 7.6a5.2 5.2 0 1 0 0 10.4A5.2 5.2 0 0 0 5 7.6",
  "M0 0h10L3.3 18",
  "M5 0a4.4 4.1 0 1 0 0 8.2A4.4 4.1 0 0 0 5 0M5 8.2a5.2 4.9 0 1 0 0 9.8 5.2 4.9 0 0 0 0-9.8",
  "M3.4 18 9.4 8M5 0a5.2 5.2 0 1 0 0 10.4A5.2 5.2 0 0 0 5 0",
];

/** @type {Record<string, string>} A diamond, a ring, a triangle and a heart, about the origin. */
const SHAPES = {
  k: "M0-4.2 4.2 0 0 4.2-4.2 0z",
  b: "M0-3.8a3.8 3.8 0 1 0 0 7.6 3.8 3.8 0 0 0 0-7.6M0-1.7a1.7 1.7 0 1 0 0 3.4 1.7 1.7 0 0 0 0-3.4",
  o: "M0-3.9 4.4 3.4h-8.8z",
  r: "M0 3.9C-6.8-.8-2.9-5.9 0-2.2 2.9-5.9 6.8-.8 0 3.9z",
};

// Our joker is a fox.
const FOX = {
  "tile-fox": "M-10-11-3.5-5.5h7L10-11l.5 10L12 3 0 12-12 3l1.5-4z",
  "tile-fox-cheeks":
    "M-11 2.7C-6 1.2-2.5 3.5-1.4 10zM11 2.7C6 1.2 2.5 3.5 1.4 10zM-8.4-7.6l3 2.6-3.2 2.2zM8.4-7.6l-3 2.6 3.2 2.2z",
  "tile-fox-eyes":
    "M0 8.6a2 1.9 0 1 0 0 3.8 2 1.9 0 0 0 0-3.8M-4.9 3.4a1.3 1.3 0 1 0 0 2.6 1.3 1.3 0 0 0 0-2.6M4.9 3.4a1.3 1.3 0 1 0 0 2.6 1.3 1.3 0 0 0 0-2.6",
};

const BACK = "M15 11l7 8-7 8-7-8zM15 15.5l-3 3.5 3 3.5 3-3.5z";

/** @type {Map<string, SVGSVGElement>} */
const faces = new Map();

/** @param {Laid} laid */
export function tileFace(laid) {
  const face = faces.get(formatTile(laid)) ?? drawing(facePaths(laid));
  faces.set(formatTile(laid), face);
  return face.cloneNode(true);
}

/** @param {Record<string, string>[]} paths each as its attributes */
function drawing(paths) {
  const parts = paths.map((attributes) => svg("path", attributes));
  return svg("svg", { viewBox: "0 0 30 40", "aria-hidden": "true" }, parts);
}

/** @param {Laid} laid */
function facePaths(laid) {
  const { colour, number } = laid;
  if (laid.tile === FACE_DOWN) return [{ class: "tile-shape", d: BACK }];
  if (!isJoker(laid)) {
    const underline = { class: "tile-shape", d: "M9.5 25.1h11v1.5h-11z" };
    const turnable = number === 6 || number === 9;
    const height = turnable ? 0.94 : 0.98;
    // Two digits are narrowed, so that 10 11 12 does not read as one number.
    return [
      numeral(number, { x: 15, y: 5.2, width: number > 9 ? 0.83 : height, height }),
      ...(turnable ? [underline] : []),
      ...shape(colour, { x: 15, y: 31.5, width: 0.95 }),
    ];
  }
  if (!number) return fox({ x: 15, y: 18.5, width: 1 });
  return [
    ...fox({ x: 15, y: 10.6, width: 0.66 }),
    numeral(number, { x: colour ? 11.5 : 15, y: 22.5, width: 0.64 }),
    ...shape(colour, { x: number > 9 ? 24 : 21.5, y: 28.5, width: 0.72 }),
  ];
}

/**
 * @param {number} number
 * @param {Placing} placing of the middle of the numeral's top
 */
function numeral(number, placing) {
  const shifts =
    number < 10 ? [number === 1 ? -4.6 : -5] : number === 11 ? [-9.5, 0.5] : [-11.9, 0.1];
  const digits = [...String(number)].map((digit, index) =>
    placedPath(DIGITS[Number(digit)], { ...placing, x: placing.x + shifts[index] * placing.width }),
  );
  return { class: "tile-line", d: digits.join(""), "stroke-width": `${3.3 * placing.width}` };
}

/**
 * @param {string | null} colour
 * @param {Placing} placing
 */
function shape(colour, placing) {
  return colour ? [{ class: "tile-shape", d: placedPath(SHAPES[colour], placing) }] : [];
}

/** @param {Placing} placing */
function fox(placing) {
  return Object.entries(FOX).map(([part, d]) => ({ class: part, d: placedPath(d, placing) }));
}
