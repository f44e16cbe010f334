/** The place of the hint button, whose code is fetched only for a table that allows hints. */

import { h } from "../../ui/dom.js";
import { t } from "../../words/index.js";

/** @import { SeatView } from "../state/seat-view.js" */
/** @typedef {{update(view: SeatView): void, tilesMoved(): void, destroy(): void}} Hints */

export class HintSlot {
  #caption = h("span", {});
  element = h("div", { class: "game-hints" }, this.#caption);
  /** @type {Promise<Hints | null> | null} */
  #hints = null;
  #mount;

  /** @param {(slot: HTMLElement) => Promise<Hints>} mount */
  constructor(mount) {
    this.#mount = mount;
  }

  /** @param {SeatView} view */
  render(view) {
    // A shared device has no seat between turns, but keeps its button.
    const hasButton = view.you !== null || this.#hints !== null;
    const isAllowed = view.room.hints || (view.you !== null && view.room.seats[view.you].hints);
    this.element.hidden = !isAllowed;
    this.#caption.textContent = t(hasButton ? "table.hint" : "table.hints-on");
    if (!isAllowed || !hasButton) return;
    // Without a connection there are no hints; the next state tries again.
    this.#hints ??= this.#mount(this.element).catch(() => (this.#hints = null));
    this.#hints.then((hints) => hints?.update(view));
  }

  /** The hint hears of it a moment later, and so has finished any move of its own. */
  tilesMoved() {
    this.#hints?.then((hints) => hints?.tilesMoved());
  }

  destroy() {
    this.#hints?.then((hints) => hints?.destroy());
  }
}
