/** Draws the game screen from its state, and carries out the effects that actions ask for. */

import { iconButton } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { errorText, t } from "../../words/index.js";
import { redraw } from "../area/actions.js";
import { PlayArea } from "../area/index.js";
import { gameLegend } from "../area/legend.js";
import { setOff, toolButton } from "../area/tools.js";
import { AreaView } from "../area/view.js";
import { editDraft } from "../state/drafts.js";
import { bannerOf, buttonsOf, isClockStopped } from "../state/offers.js";
import { playsToReplay, startReplay } from "../state/replay.js";
import { say } from "../state/table-state.js";
import { discard, moveAccepted, moveRefused, takeFaceUp } from "../state/turn.js";
import { warnOfTime } from "../state/updates.js";
import { Alerts } from "./alerts.js";
import { Banner } from "./banner.js";
import { Clock } from "./clock.js";
import { FaceUp } from "./face-up.js";
import { HintSlot } from "./hint-slot.js";
import { openMenu } from "./menu.js";
import { Moments } from "./moments.js";
import { Players } from "./players.js";
import { saveDraft } from "./saved-drafts.js";
import { TurnButtons } from "./turn-buttons.js";

/** @import { Command } from "../../backend/protocol.js" */
/** @import { AreaStore, Origin } from "../area/state.js" */
/** @import { TableOptions } from "../index.js" */
/** @import { SeatView } from "../state/seat-view.js" */
/** @import { TableEffect, TableState } from "../state/table-state.js" */
/** @import { Page, Store } from "../store.js" */

/** @implements {Page<TableState>} */
export class Screen {
  #alerts = new Alerts();
  #banner = new Banner();
  #moments = new Moments();
  /** @type {SeatView | null} */
  #drawnView = null;
  /** @type {string[]} */
  #savedKnownDrafts = [];
  #element;
  #store;
  #options;
  #area;
  #buttons;
  #clock;
  #faceUp;
  #hints;
  #players;
  #replayButton;

  /**
   * @param {HTMLElement} element
   * @param {Store<TableState>} store
   * @param {TableOptions} options
   */
  constructor(element, store, options) {
    const { dispatch } = store;
    const { rules, endSlot, notice, talk } = options;
    const areaStore = areaStoreOf(store);
    this.#element = element;
    this.#store = store;
    this.#options = options;
    this.#buttons = new TurnButtons(dispatch);
    this.#faceUp = new FaceUp(rules, dispatch, options.showHands);
    this.#players = new Players();
    this.#clock = new Clock(Number(rules.options.turn_seconds), (left) =>
      dispatch(warnOfTime, left),
    );
    this.#hints = new HintSlot((slot) => this.#mountHints(slot, areaStore));
    this.#replayButton = toolButton("replay", icon("replay"), () => dispatch(startReplay));
    /** @param {number} id */
    const drop = (id) => dispatch(discard, id);
    this.#area = new AreaView(element, areaStore, {
      locate: (origin) => this.#locate(origin),
      legend: gameLegend(rules.traits),
      dropZone: rules.traits.discards ? { element: this.#faceUp.element, drop } : undefined,
    });

    const menu = iconButton("menu", t("table.menu"), () => this.#openMenu());
    menu.classList.add("game-menu-button");
    const tidy = toolButton("tidy", icon("tidy"), () => areaStore.dispatch(redraw, { tidy: true }));
    const aids = h(
      "div",
      { class: "game-aids" },
      this.#hints.element,
      this.#replayButton,
      tidy,
      talk.button,
    );
    const head = h(
      "div",
      { class: "game-head" },
      this.#banner.element,
      this.#players.element,
      talk.bubble,
    );
    const controls = [this.#area.tools, this.#buttons.element, aids, menu];
    this.#banner.element.append(this.#clock.element);
    this.#area.shelf.append(notice, this.#buttons.declare);
    element.classList.add("game");
    element.classList.toggle("with-discards", rules.traits.discards !== null);
    element.prepend(head, this.#faceUp.element);
    element.append(h("div", { class: "game-controls" }, controls), endSlot, this.#moments.element);
  }

  /** @type {(state: TableState) => TableState} */
  prepare(state) {
    return { ...state, effects: [], area: this.#area.prepare(state.area) };
  }

  /** @param {TableState} state */
  renderFrame(state) {
    const { view, area } = state;
    const banner = bannerOf(state);
    this.#area.renderFrame(area);
    this.#area.showInvitation(banner.invitation);
    this.#banner.render(banner);
    this.#buttons.render(buttonsOf(state));
    this.#faceUp.render(state);
    this.#element.classList.toggle("planning", !view.isMine && area.editor.hasChanges);
    if (view !== this.#drawnView) this.#renderView(view);
    if (isClockStopped(state)) this.#clock.pause();
  }

  /** @type {(state: TableState) => TableState} */
  layOut(state) {
    return { ...state, area: this.#area.layOut(state.area) };
  }

  /** @param {TableState} state */
  render(state) {
    this.#area.render(state.area);
    if (state.area.motion) this.#hints.tilesMoved();
    if (state.area.motion || state.knownDrafts !== this.#savedKnownDrafts) saveDraft(state);
    this.#savedKnownDrafts = state.knownDrafts;
    for (const effect of state.effects) this.#run(effect);
  }

  destroy() {
    this.#alerts.destroy();
    this.#clock.stop();
    this.#hints.destroy();
    this.#area.destroy();
  }

  /**
   * The parts that depend only on what the server has sent.
   * @param {SeatView} view
   */
  #renderView(view) {
    const { game, isMine } = view;
    this.#drawnView = view;
    this.#element.dataset.turn = game.outcome ? "over" : isMine ? "mine" : "theirs";
    this.#element.dataset.ply = `${game.ply}`;
    this.#element.dataset.players = `${view.names.length}`;
    this.#element.classList.toggle("seated", !game.outcome);
    this.#options.endSlot.hidden = !game.outcome;
    this.#players.render(view, this.#options.rules.traits);
    this.#clock.render(view);
    this.#hints.render(view);
    this.#alerts.showTurn(isMine);
    setOff(this.#replayButton, playsToReplay(view).length === 0);
  }

  /** @param {TableEffect} effect */
  #run(effect) {
    const { dispatch } = this.#store;
    switch (effect.type) {
      case "act":
        return this.#options.send(effect.command).then(
          () => dispatch(moveAccepted),
          (error) => dispatch(moveRefused, error),
        );
      case "share-draft":
        return this.#options.sendDraft(effect.draft);
      case "alert":
        return this.#alerts.signal(effect.name);
      case "deal":
        return this.#moments.deal(this.#area.cloth, [...this.#players.element.children]);
      case "draws":
        return effect.seats.map((seat) =>
          this.#moments.pass(this.#buttons.draw, this.#players.chip(seat)),
        );
      case "win":
        return this.#moments.win(this.#area.cloth);
      case "focus-end":
        return this.#options.endSlot.focus({ preventScroll: true });
      case "later":
        return setTimeout(() => dispatch(effect.action), effect.ms);
    }
  }

  /** @param {Command} command */
  #command(command) {
    const { dispatch } = this.#store;
    return this.#options.send(command).catch((error) => dispatch(say, errorText(error), "error"));
  }

  /** @param {Origin} origin A seat, "pool" or "taken". */
  #locate(origin) {
    if (typeof origin === "number") return this.#players.chip(origin);
    return origin === "pool" ? this.#buttons.draw : this.#faceUp.firstTaken;
  }

  #openMenu() {
    openMenu(this.#store.state.view, {
      rearranges: this.#store.state.rules.traits.rearranges,
      entries: this.#options.menu(),
      previewAlert: () => this.#alerts.signal("turn"),
      setBotSeconds: (seconds) => this.#command({ type: "bot-speed", seconds }),
    });
  }

  /**
   * @param {HTMLElement} slot
   * @param {AreaStore} areaStore
   */
  #mountHints(slot, areaStore) {
    const { dispatch } = this.#store;
    return this.#options.mountHints({
      slot,
      area: new PlayArea(this.#area, areaStore),
      take: (take) => dispatch(takeFaceUp, take),
      point: (hinted) => dispatch((state) => ({ ...state, hinted })),
    });
  }
}

/**
 * The play area's part of the table's store.
 * @param {Store<TableState>} store
 * @returns {AreaStore}
 */
function areaStoreOf(store) {
  return {
    get state() {
      return store.state.area;
    },
    dispatch: (action, ...rest) => store.dispatch(editDraft, (area) => action(area, ...rest)),
  };
}
