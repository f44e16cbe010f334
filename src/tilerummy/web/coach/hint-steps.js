/** One turn's hint, told in steps: a play exists; which tiles; which sets; the moves. */

import { fileLink } from "../addresses/index.js";
import { backend } from "../backend/index.js";
import { countTiles, isJoker, parseRow } from "../tiles/notation.js";
import { phraseElement, sentence } from "../tiles/sentence.js";
import { button, iconButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { dropSecondTap } from "../ui/late-taps.js";
import { t } from "../words/index.js";
import { CoachBar } from "./coach-bar.js";
import { openDecision } from "./decision.js";

/** @import { Advice, Decision, Game, Hint } from "../backend/protocol.js" */
/** @import { Hooks } from "./hints.js" */

const stylesLoaded = new Promise((resolve) => {
  const link = { rel: "stylesheet", href: fileLink("coach/coach.css") };
  document.head.append(h("link", { ...link, onload: resolve, onerror: resolve }));
});

/**
 * @param {Hooks} hooks
 * @param {Game} game
 */
export async function fetchHint(hooks, game) {
  const hint = await backend.hint(hooks.code, hooks.authorization() ?? "");
  await stylesLoaded;
  return new HintSteps(hooks, game, hint);
}

export class HintSteps {
  /** What a further press of the hint button does. */
  more = () => this.#begin();
  #closeDecision = () => {};
  /** @type {{words: HTMLElement, play: string} | null} The last step, and the play it speaks of. */
  #lastStep = null;

  /**
   * @param {Hooks} hooks
   * @param {Game} game
   * @param {Hint} hint
   */
  constructor(hooks, game, hint) {
    this.hooks = hooks;
    this.bar = new CoachBar(hooks.area);
    this.game = game;
    this.hint = hint;
  }

  close() {
    this.#closeDecision();
    this.bar.hide();
    this.#clearMarks();
    this.more = () => this.#begin();
  }

  /** "That's the play" holds only while the sets and the take stay as they were shown. */
  closeIfOutdated() {
    const step = this.#lastStep;
    if (step?.words.isConnected && step.play !== this.#playOnTable()) this.close();
  }

  /** The sets are sorted, since tidying the table changes their order. */
  #playOnTable() {
    const { play, draft } = this.hooks.area;
    return JSON.stringify([draft.take?.source, play.table.split(" | ").sort()]);
  }

  #clearMarks() {
    this.hooks.area.highlight({});
    this.hooks.point({});
  }

  /**
   * @param {HTMLElement | string} words
   * @param {[string, () => void] | null} [next] The next step, with its button's label.
   * @param {HTMLElement} [extra]
   */
  #tell(words, next = null, extra = undefined) {
    dropSecondTap();
    this.more = next ? next[1] : () => this.close();
    const close = iconButton("close", t("hint.close"), () => this.close());
    this.bar.say(words, [next && button(next[0], next[1], { kind: "small" }), extra, close]);
  }

  #begin() {
    const { simple, otherwise } = this.hint;
    if (simple) return this.#tellOfPlay(simple);
    if (otherwise.discard) {
      this.hooks.area.highlight({ tiles: otherwise.discard });
      const words = sentence("hint.discard", { tile: { tiles: otherwise.discard } });
      return this.#tell(words, null, this.#decisionButton());
    }
    this.hooks.point({ draw: true });
    const { traits, options } = this.hooks.rules;
    if (traits.discards) {
      const decide = this.game.takes.length > 0 ? this.#decisionButton() : undefined;
      return this.#tell(t("hint.no-take"), null, decide);
    }
    const count = Math.min(Number(options.draw_count), this.game.pool_size);
    this.#tell(count > 0 ? t("hint.draw", { count }) : t("hint.pass"));
  }

  #decisionButton() {
    const { code, rules, authorization } = this.hooks;
    const mustTake = rules.traits.discards && !this.game.has_drawn;
    const title = t(`decision.ask-${mustTake ? "take" : this.hint.simple ? "play" : "discard"}`);
    const open = () => {
      this.#closeDecision = openDecision({
        title,
        rearranges: rules.traits.rearranges,
        ask: (level) => backend.playOrHold(code, authorization() ?? "", level),
        follow: (decision) => this.#follow(decision),
      }).close;
    };
    return button(title, open, { kind: "small" });
  }

  /** @param {Decision} decision */
  #follow({ advice, options: [option] }) {
    this.#clearMarks();
    this.hooks.area.reset();
    if (advice) return this.#tellTiles(advice);
    const { type, take, discard } = option.action;
    this.hooks.point({ take: take ?? undefined, draw: type === "draw" });
    this.hooks.area.highlight({ tiles: discard ?? "" });
    this.#tell(phraseElement(option));
  }

  /** @param {Advice} advice */
  #tellOfPlay(advice) {
    this.#clearMarks();
    const first = t(`hint.${this.#kindOf(advice)}`, { count: countTiles(advice.played) });
    const canAlsoGoOut = !advice.wins && this.hint.best?.wins;
    const words = canAlsoGoOut
      ? t("ui.two-sentences", { first, second: t("hint.also-out") })
      : first;
    const decide = advice.wins ? undefined : this.#decisionButton();
    this.#tell(words, [t("hint.which-tiles"), () => this.#tellTiles(advice)], decide);
  }

  /** @param {Advice} advice */
  #kindOf(advice) {
    const byTake = advice.action.take ? "-by-take" : "";
    if (advice.wins) return `win${byTake}`;
    if (advice === this.hint.best) return `best${byTake}`;
    if (!this.game.opened[this.game.turn ?? 0]) return `opening${byTake}`;
    return !byTake && parseRow(advice.played).every(isJoker) ? "only-joker" : `play${byTake}`;
  }

  /** @param {Advice} advice */
  #tellTiles(advice) {
    const { take } = advice.action;
    const discard = advice.action.discard ?? "";
    const taken = take ? this.#tileToPress(take) : "";
    if (take) this.hooks.point({ take });
    this.hooks.area.highlight({ tiles: advice.hand ? discard : advice.played });
    const key = `hint.${advice.hand ? "hand" : "tiles"}${take ? "-by-take" : ""}`;
    const words = sentence(key, {
      taken: { tiles: taken },
      tiles: { tiles: advice.played },
      discard: { tiles: discard },
    });
    /** @type {[string, () => void]} */
    const next = advice.hand
      ? [t("hint.show"), () => this.#showMoves(advice)]
      : [t("hint.which-sets"), () => this.#tellSets(advice)];
    this.#tell(words, next);
  }

  /** @param {Advice} advice */
  #tellSets(advice) {
    this.hooks.area.highlight({ tiles: advice.played, sets: advice.sets });
    const count = advice.sets.length;
    const words = t(count ? "hint.sets" : "hint.no-sets", { count });
    this.#tell(words, [t("hint.show"), () => this.#showMoves(advice)]);
  }

  /** @param {Advice} advice */
  #showMoves(advice) {
    this.#clearMarks();
    this.hooks.area.reset();
    if (advice.action.take) this.hooks.take(advice.action.take);
    if (advice.hand) return this.#finish(advice);
    dropSecondTap();
    this.more = () => this.close();
    this.bar.walkThrough(this.game.table, advice.plan, (again) => this.#finish(advice, again));
  }

  /**
   * @param {Advice} advice
   * @param {HTMLElement} [again]
   */
  #finish(advice, again) {
    const { best } = this.hint;
    const discard = advice.action.discard ?? "";
    this.hooks.area.highlight({ tiles: discard });
    const last = advice.hand ? "declare" : discard ? "discard" : "done";
    const words = sentence(`hint.then-${last}`, { tile: { tiles: discard } });
    this.#lastStep = { words, play: this.#playOnTable() };
    // A play that was advised for its chance to win is not followed by an offer of a larger one.
    if (!best || advice !== this.hint.simple) return this.#tell(words, null, again);
    const offer = () => {
      this.hooks.area.reset();
      this.#tellOfPlay(best);
    };
    this.#tell(words, [t(best.wins ? "hint.offer-out" : "hint.offer-most"), offer]);
  }

  /**
   * The tile to press in order to make this take.
   * @param {import("../backend/protocol.js").Take} take
   */
  #tileToPress(take) {
    const { river, takes } = this.game;
    if (take.from === "river") return river.split(" ")[take.index];
    return takes.find((offer) => offer.take.from === take.from)?.tiles ?? "";
  }
}
