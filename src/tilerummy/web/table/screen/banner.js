/** The banner: whose turn it is, what to do next, and the opening's count. */

import { h } from "../../ui/dom.js";
import { sentencesText } from "../../words/index.js";

/** @import { bannerOf } from "../state/offers.js" */

export class Banner {
  #title = h("h1", {});
  #detail = h("p", {});
  #counter = h("span", { class: "game-opening", hidden: true });
  element = h(
    "div",
    { class: "game-banner" },
    h("div", {}, this.#title, this.#detail),
    this.#counter,
  );

  /** @param {ReturnType<typeof bannerOf>} banner */
  render({ title, sentences, counter }) {
    this.#title.textContent = title;
    this.#detail.textContent = sentencesText(sentences);
    this.element.classList.toggle("counting", counter !== null);
    this.#counter.hidden = !counter;
    this.#counter.textContent = counter?.text ?? "";
    this.#counter.classList.toggle("met", counter?.isMet ?? false);
  }
}
