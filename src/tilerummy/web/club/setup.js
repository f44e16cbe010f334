/** Starting a night, and changing its name and rules. */

import { ApiError, backend } from "../backend/index.js";
import { rulesPicker } from "../rules/rules-picker.js";
import { SCORE_OPTIONS } from "../score/setup.js";
import { errorLine, field, form, submitButton } from "../ui/controls.js";
import { formDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { dropSecondTap } from "../ui/late-taps.js";
import { t } from "../words/index.js";
import { pastNights } from "./kept.js";
import { whoFields } from "./names.js";
import { withPlayers } from "./night.js";

/** @import { Catalogue } from "../backend/protocol.js" */
/** @import { Save } from "./kept.js" */
/** @import { Night } from "./night.js" */

const LONGEST_TITLE = 60;

/**
 * A club's name and rules seldom change, so the form begins with those of its last night.
 * @param {Catalogue} catalogue
 * @param {(night: Night) => Promise<void>} begin
 */
export function startForm(catalogue, begin) {
  const who = whoFields({ present: [], isGroupEditable: true });
  const setup = setupFields(catalogue, pastNights.read().at(0));
  const error = errorLine();
  /** @param {string[]} names */
  const start = (names) => {
    dropSecondTap();
    error.clear();
    if (names.length < 2) throw new ApiError({ code: "bad-sheet", key: "club.too-few" });
    return begin(
      withPlayers({ started: Date.now(), ...setup.value(), players: [], rounds: [] }, names),
    );
  };
  return form(
    () => who.send(start).then(() => scrollTo(0, 0), error.show),
    "card stack",
    h("div", {}, h("h1", {}, t("club.title")), h("p", { class: "muted" }, t("club.about"))),
    who.element,
    setup.fields,
    error.element,
    submitButton(t("score.begin"), { kind: "primary large" }),
  );
}

/** @type {(night: Night, save: Save) => Promise<void>} */
export async function openSetup(night, save) {
  const setup = setupFields(await backend.catalogue(), night);
  formDialog({
    title: t("club.setup"),
    fields: [setup.fields, h("p", { class: "muted small" }, t("club.setup-note"))],
    submit: t("score.save"),
    send: () => save((latest) => ({ ...latest, ...setup.value() })),
  });
}

/**
 * @param {Catalogue} catalogue
 * @param {Night} [night]
 */
function setupFields(catalogue, night) {
  const title = h("input", {
    value: night?.title,
    placeholder: t("club.title"),
    maxlength: LONGEST_TITLE,
    dir: "auto",
  });
  const picker = rulesPicker({
    catalogue,
    value: night?.choice,
    only: [...SCORE_OPTIONS, "match"],
    upFront: ["match"],
    defaults: { match: "wins" },
  });
  return {
    fields: [field(t("club.name"), title), picker.element],
    value: () => ({ title: title.value.trim(), choice: picker.value() }),
  };
}
