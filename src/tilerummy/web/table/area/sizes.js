/** How large tiles are. Style sheets set the range; in play none is narrower than 28 pixels. */

/** From one tile to the next, with the hairline between them. */
export const SMALLEST_PITCH = 29;
export const HAIRLINE = 1;

/** @param {number} pitch */
export function tileHeight(pitch) {
  return ((pitch - HAIRLINE) * 4) / 3;
}

/**
 * A plain number that a style sheet has set as a custom property.
 * @param {Element} element
 * @param {string} property
 */
export function styleNumber(element, property) {
  return Number(getComputedStyle(element).getPropertyValue(property));
}

/**
 * The room inside an element's padding.
 * @param {HTMLElement} element
 */
export function innerSize(element) {
  const style = getComputedStyle(element);
  /** @param {string[]} sides */
  const sum = (...sides) => sides.reduce((total, side) => total + Number.parseFloat(side), 0) || 0;
  return {
    width: element.clientWidth - sum(style.paddingLeft, style.paddingRight),
    height: element.clientHeight - sum(style.paddingTop, style.paddingBottom),
  };
}

/**
 * @param {HTMLElement} element
 * @param {{left?: number, top?: number, width?: number, height?: number}} box in pixels
 */
export function placeAt(element, box) {
  for (const [name, value] of Object.entries(box)) element.style.setProperty(name, `${value}px`);
}

/**
 * @param {DOMRect} box
 * @param {{x: number, y: number}} point
 */
export function isWithin(box, { x, y }, margin = 0) {
  const across = x >= box.left - margin && x <= box.right + margin;
  return across && y >= box.top - margin && y <= box.bottom + margin;
}

/** @param {Element} element */
export function smallestPitch(element) {
  return styleNumber(element, "--smallest") || SMALLEST_PITCH;
}

/**
 * A box within `parent`, as it lies in the window.
 * @param {Element} parent
 * @param {{left: number, top: number, width: number, height: number}} box
 */
export function inWindow(parent, { left, top, width, height }) {
  const origin = parent.getBoundingClientRect();
  return new DOMRect(origin.left + left, origin.top + top, width, height);
}
