/**
 * Run in a page. Reads what a person sees or hears there, and what of it is cut or overlaps.
 * @returns {{texts: string[], faults: string[]}}
 */
// biome-ignore lint/correctness/noUnusedVariables: screens.py evaluates this text
function readPage() {
  const SLACK = 1.5;
  // A name may be of any length, and a padlock or a red count stands for a note with no room.
  const CUT_ON_PURPOSE = ["bdi", ".game-player:not(.away, .standing-in) .game-note"];
  // On a wide screen, so does a dashed edge.
  if (innerWidth >= 640) CUT_ON_PURPOSE.push(".game-note");
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const all = [top, ...top.querySelectorAll(":not(noscript, script, svg *)")];
  const styleOf = (element, part) => getComputedStyle(element, part);
  const ancestors = (element) => (element ? [element, ...ancestors(element.parentElement)] : []);
  const describe = (element, text) =>
    `"${text.trim().slice(0, 40)}" in .${element.closest("[class]")?.classList[0]}`;

  /** Text that a style sheet takes from an attribute, such as a tool's caption. */
  const generated = (element) =>
    ["::before", "::after"].flatMap(
      (part) => /^"(.+)"$/.exec(styleOf(element, part).content)?.[1] ?? [],
    );
  const ownText = (element) =>
    [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
  const texts = all
    .filter((element) => !element.closest("code, textarea, .copyable, [translate=no]"))
    .flatMap((element) => [
      ...["aria-label", "aria-valuetext", "title", "placeholder", "alt", "label"].flatMap(
        (name) => element.getAttribute(name) ?? [],
      ),
      ...generated(element),
      ...ownText(element).map((node) => node.data),
    ]);

  const isShown = (element) =>
    element.checkVisibility({ checkOpacity: true, checkVisibilityCSS: true }) &&
    !element.closest(".tile, option, textarea, [inert]") &&
    ancestors(element).every((each) => styleOf(each).clipPath !== "inset(50%)");
  const faults = new Set();
  const lines = [];
  for (const element of all.filter((each) => ownText(each).length > 0 && isShown(each))) {
    for (const node of ownText(element)) {
      const range = document.createRange();
      range.selectNode(node);
      const name = describe(element, node.data);
      for (const rect of range.getClientRects()) {
        // A line's box is taller than its letters.
        const margin = (rect.height - 0.75 * Number.parseFloat(styleOf(element).fontSize)) / 2;
        const { left, right } = rect;
        const line = { left, right, top: rect.top + margin, bottom: rect.bottom - margin };
        const { fault, seen } = follow(element, line);
        if (fault && !element.closest(CUT_ON_PURPOSE.join())) faults.add(`${name} ${fault}`);
        if (seen.right > seen.left && seen.bottom > seen.top) {
          lines.push({ name, node, layer: layerOf(element), ...seen });
        }
      }
    }
  }

  /** Whatever floats over the page may cover its text. */
  function layerOf(element) {
    return ancestors(element).find((each) => /fixed|sticky/.test(styleOf(each).position));
  }

  /** Follows a line outward, through the boxes that must hold it, or that scroll it. */
  function follow(element, line) {
    const seen = { ...line };
    const scrolls = { x: false, y: false };
    let fault = "";
    for (const box of ancestors(element).slice(0, ancestors(element).indexOf(top) + 1)) {
      const style = styleOf(box);
      if (style.display === "inline" || style.display === "contents") continue;
      const edges = box.getBoundingClientRect();
      const holds = box.matches("button, .button, .badge, label, th, td");
      for (const [axis, overflow, from, to] of [
        ["x", style.overflowX, "left", "right"],
        ["y", style.overflowY, "top", "bottom"],
      ]) {
        const isOut = line[from] < edges[from] - SLACK || line[to] > edges[to] + SLACK;
        const isSideways = axis === "x" && box.matches(".dialog-body, .game-end");
        scrolls[axis] ||= /auto|scroll/.test(overflow) && !isSideways;
        if (isOut && !scrolls[axis] && overflow !== "visible") fault ||= "is cut";
        if (isOut && !scrolls[axis] && holds) fault ||= "sticks out of its box";
        if (overflow === "visible") continue;
        seen[from] = Math.max(seen[from], edges[from]);
        seen[to] = Math.min(seen[to], edges[to]);
      }
    }
    const isOff = line.left < -SLACK || line.right > document.documentElement.clientWidth + SLACK;
    if (isOff && !scrolls.x) fault ||= "is off the screen";
    return { fault, seen };
  }

  const buttons = all
    .filter((each) => each.matches(".button") && isShown(each))
    .map((node) => ({
      name: describe(node, node.ariaLabel ?? node.textContent),
      node,
      layer: layerOf(node),
      ...follow(node, node.getBoundingClientRect().toJSON()).seen,
    }));
  for (const boxes of [lines, buttons]) {
    for (const [index, a] of boxes.entries()) {
      for (const b of boxes.slice(index + 1)) {
        const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
        const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
        if (a.node !== b.node && a.layer === b.layer && across > SLACK && down > SLACK) {
          faults.add(`${a.name} overlaps ${b.name}`);
        }
      }
    }
  }

  // A name that is a box of its own is aligned by its own direction, and not by the page's.
  for (const name of all.filter((each) => each.matches("bdi") && isShown(each))) {
    const { direction, textAlign } = styleOf(name);
    if (direction === styleOf(top).direction || textAlign !== "start") continue;
    const range = document.createRange();
    range.selectNodeContents(name);
    if (name.clientWidth > range.getBoundingClientRect().width + 8 * SLACK) {
      faults.add(`${describe(name, name.textContent)} stands at the wrong side`);
    }
  }

  // Neither a closed list's choice nor generated text has a box to ask for.
  const canvas = document.createElement("canvas").getContext("2d");
  for (const list of all.filter((each) => each.matches("select") && isShown(each))) {
    const style = styleOf(list);
    canvas.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
    const padding = Number.parseFloat(style.paddingLeft) + Number.parseFloat(style.paddingRight);
    const text = list.selectedOptions[0]?.text ?? "";
    if (canvas.measureText(text).width > list.clientWidth - padding + SLACK) {
      faults.add(`${describe(list, text)} is cut in its list`);
    }
  }
  for (const element of all.filter((each) => generated(each).length > 0 && isShown(each))) {
    if (element.closest(CUT_ON_PURPOSE.join())) continue;
    if (element.clientWidth > 0 && element.scrollWidth > element.clientWidth + SLACK) {
      faults.add(`${describe(element, generated(element)[0])} sticks out of its box`);
    }
  }
  return { texts: [document.title, ...texts], faults: [...faults] };
}
