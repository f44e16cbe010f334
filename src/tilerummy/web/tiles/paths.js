/** Scales and moves SVG path data. A transform attribute would cost every frame of a drag. */

/** What each number of a command is: along x, along y, a radius (u, v), or a flag. */
const AXES = /** @type {Record<string, string>} */ ({ h: "x", v: "y", a: "uv---xy" });

/** @typedef {{x: number, y: number, width: number, height?: number}} Placing */

/**
 * @param {string} data in which every subpath begins with a capital M
 * @param {Placing} placing where the origin goes, and the two scales
 */
export function placedPath(data, { x, y, width, height = width }) {
  return data.replace(/([a-z])([^a-z]*)/gi, (_, command, text) => {
    const axes = AXES[command.toLowerCase()] ?? "xy";
    const [left, top] = command === command.toUpperCase() ? [x, y] : [0, 0];
    /** @type {Record<string, [number, number]>} */
    const maps = { x: [width, left], y: [height, top], u: [width, 0], v: [height, 0], "-": [1, 0] };
    const numbers = [...text.matchAll(/-?(?:\d*\.\d+|\d+)/g)].map(([number], index) => {
      const [scale, shift] = maps[axes[index % axes.length]];
      return Number((number * scale + shift).toFixed(2));
    });
    return command + numbers.join(" ");
  });
}
