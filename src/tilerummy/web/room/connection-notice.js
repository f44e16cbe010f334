import { t } from "../strings/index.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";

/** A drop that mends itself sooner than this is not worth a flash. */
const GRACE_MS = 600;

export class ConnectionNotice {
  #lost = false;
  #timer = 0;
  #element;

  /** @param {() => void} retry */
  constructor(retry) {
    this.#element = h(
      "div",
      { class: "connection-notice", role: "alert" },
      h("p", {}, h("b", {}, t("connection.lost")), " ", t("connection.mending")),
      button(t("connection.retry"), retry, { kind: "small" }),
    );
  }

  /** @param {boolean} lost */
  show(lost) {
    if (lost === this.#lost) return;
    this.#lost = lost;
    clearTimeout(this.#timer);
    if (lost) this.#timer = setTimeout(() => document.body.append(this.#element), GRACE_MS);
    else this.#element.remove();
  }
}
