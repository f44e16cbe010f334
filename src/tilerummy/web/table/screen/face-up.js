/** The River, or the trump and the discard piles: tiles to take, and the place to discard. */

import { parseRow } from "../../tiles/notation.js";
import { paintTile, rowElement, tileElement } from "../../tiles/tile.js";
import { button, iconButton } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { fill, h } from "../../ui/dom.js";
import { t } from "../../words/index.js";
import { faceUpOf, previousSeat } from "../state/face-up-tiles.js";
import { takeId } from "../state/seat-view.js";
import { plainNames } from "../state/seats.js";
import { tapFaceUp, tapOwnPile } from "../state/turn.js";

/** @import { Rules, Take } from "../../backend/protocol.js" */
/** @import { FaceUpTile } from "../state/face-up-tiles.js" */
/** @import { SeatView } from "../state/seat-view.js" */
/** @import { TableState } from "../state/table-state.js" */
/** @import { Dispatch } from "../store.js" */

export class FaceUp {
  /** @type {Map<string, HTMLElement>} The tiles that can be pressed, by their takes. */
  #buttons = new Map();
  /** The tiles that the elements were built for. Building anew would lose the focus. */
  #built = "";
  #dispatch;
  #showHands;

  /**
   * @param {Rules} rules
   * @param {Dispatch<TableState>} dispatch
   * @param {(() => void) | undefined} showHands
   */
  constructor({ traits: { discards } }, dispatch, showHands) {
    this.#dispatch = dispatch;
    this.#showHands = showHands;
    this.element = h("div", {
      class: `game-face-up ${discards}`,
      role: "group",
      "aria-label": t(discards === "river" ? "table.river" : "table.piles"),
      hidden: discards === null,
      onkeydown: (event) => this.#moveFocus(event),
      onclick: (event) =>
        event.target.closest(".game-pile.own") &&
        !event.target.closest("button") &&
        dispatch(tapOwnPile),
    });
  }

  /** Where taken tiles fly from. */
  get firstTaken() {
    return this.element.querySelector(".taken") ?? undefined;
  }

  /** @param {TableState} state */
  render(state) {
    if (!state.rules.traits.discards) return;
    const { asks, tiles } = faceUpOf(state);
    this.#build(state, tiles);
    this.element.dataset.asks = asks;
    for (const tile of tiles) {
      const element = /** @type {HTMLElement} */ (this.#buttons.get(takeId(tile.take)));
      element.setAttribute("aria-label", tile.label);
      element.setAttribute("aria-pressed", `${tile.isPressed}`);
      element.classList.toggle("lit", tile.isHinted);
      element.classList.toggle("taken", tile.isTaken);
      element.classList.toggle("coming", tile.isComing);
      if (tile.isKeyTile) element.dataset.mark = "key";
      else delete element.dataset.mark;
    }
  }

  /**
   * @param {TableState} state
   * @param {FaceUpTile[]} tiles
   */
  #build({ view, rules }, tiles) {
    const { river, piles, trump, turn } = view.game;
    const wanted = JSON.stringify([river, piles, trump, turn, view.you]);
    if (wanted === this.#built) return;
    this.#built = wanted;
    this.#buttons = new Map(tiles.map((tile) => [takeId(tile.take), this.#button(tile)]));
    if (rules.traits.discards === "river") this.#buildRiver(rules.options.river_pull === "older");
    else this.#buildPiles(view);
  }

  /** @param {boolean} leadsWithOldest which end is in sight, and takes the focus */
  #buildRiver(leadsWithOldest) {
    const tiles = [...this.#buttons.values()];
    const leading = tiles.at(leadsWithOldest ? 0 : -1);
    for (const tile of tiles) tile.tabIndex = tile === leading ? 0 : -1;
    const river = h("div", { class: "game-river" }, tiles);
    fill(this.element, h("span", { class: "game-caption" }, t("table.river")), river);
    river.scrollTo(0, leadsWithOldest ? 0 : river.scrollHeight);
  }

  /** @param {SeatView} view */
  #buildPiles(view) {
    const { game, names, you } = view;
    const piles = game.piles.map((pile, seat) => {
      const top = seat === previousSeat(game) ? this.#buttons.get("discard") : undefined;
      const tiles = parseRow(pile)
        .reverse()
        .map((laid, depth) => (depth === 0 && top ? top : tileElement(laid)));
      if (seat === you) return stack("own", t("table.yours"), tiles);
      return stack("", plainNames(view)[seat], tiles);
    });
    const showAll = () => {
      const body = game.piles.map((pile, seat) =>
        h("div", {}, h("h3", {}, names[seat]), pile ? rowElement(pile) : t("table.no-discards")),
      );
      openDialog({ title: t("table.piles"), body });
    };
    fill(
      this.element,
      stack("trump", t("table.trump"), [this.#buttons.get("trump")]),
      piles,
      h(
        "div",
        { class: "game-pile-tools" },
        this.#showHands && button(t("table.hands"), this.#showHands, { kind: "small" }),
        iconButton("list", t("table.all-piles"), showAll),
      ),
    );
  }

  /** @param {FaceUpTile} tile */
  #button({ take, laid }) {
    /** @param {Take | null} hovered */
    const hover = (hovered) => () => this.#dispatch((state) => ({ ...state, hovered }));
    const element = h("button", {
      type: "button",
      "data-from": take.from,
      onpointerenter: hover(take),
      onfocus: hover(take),
      onpointerleave: hover(null),
      onblur: hover(null),
      // With the pointer captured, dragging a tile toward the rack ends in a click on it too.
      onpointerdown: (event) => event.currentTarget.setPointerCapture(event.pointerId),
      onclick: () => this.#dispatch(tapFaceUp, take),
    });
    paintTile(element, laid);
    return element;
  }

  /** @param {KeyboardEvent} event */
  #moveFocus({ key, target }) {
    const tiles = [...this.#buttons.values()];
    const index = tiles.indexOf(/** @type {HTMLElement} */ (target));
    if (index >= 0 && key === "ArrowLeft") tiles[index - 1]?.focus();
    if (index >= 0 && key === "ArrowRight") tiles[index + 1]?.focus();
  }
}

/**
 * @param {string} classes
 * @param {string} caption
 * @param {(HTMLElement | undefined)[]} tiles
 */
function stack(classes, caption, tiles) {
  const name = h("bdi", { class: "game-caption" }, caption);
  return h("div", { class: `game-pile ${classes}` }, name, h("div", {}, tiles));
}
