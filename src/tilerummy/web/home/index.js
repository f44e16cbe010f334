/** The home page. */

import { loadCatalogue } from "../net/http.js";
import strings from "../strings/en/home.js";
import { addStrings, t } from "../strings/index.js";
import { button, errorLine } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { mountPage, TOOLS } from "../ui/frame.js";
import { icon } from "../ui/icons.js";
import { joinByCode } from "./join-by-code.js";
import { myGames } from "./my-games.js";
import { openNewGame } from "./new-game.js";
import { quickStart } from "./quick-start.js";

/** @import { Catalogue } from "../net/types.js" */
/** @import { IconName } from "../ui/icons.js" */

/**
 * @param {IconName} name
 * @param {string} key
 */
function caption(name, key) {
  const text = h(
    "span",
    {},
    h("b", {}, t(key)),
    h("span", { class: "muted small" }, t(`${key}.about`)),
  );
  return [icon(name), text];
}

/** @param {Catalogue} catalogue */
function waysToPlay(catalogue) {
  /**
   * @param {import("./new-game.js").Company} company
   * @param {IconName} name
   */
  const way = (company, name) => {
    const attributes = {
      type: "button",
      class: "choice",
      onclick: () => openNewGame(company, catalogue),
    };
    return h("button", attributes, caption(name, `home.${company}`), icon("next"));
  };
  return h(
    "section",
    { class: "card ways", "aria-label": t("home.ways") },
    way("friends", "people"),
    way("device", "phone"),
    way("bots", "sliders"),
    joinByCode(),
  );
}

function tools() {
  const links = TOOLS.map((tool) =>
    h("a", { class: "choice", href: `/${tool.name}` }, caption(tool.icon, `nav.${tool.name}`)),
  );
  return h(
    "section",
    { class: "stack" },
    h("h2", {}, t("home.tools")),
    h("div", { class: "tools" }, links),
  );
}

addStrings(strings);
const main = mountPage(null, { wide: true });
main.classList.add("home");
try {
  const [catalogue, games] = await Promise.all([loadCatalogue(), myGames()]);
  main.append(
    h("div", { class: "home-top" }, quickStart(catalogue), waysToPlay(catalogue)),
    games,
    tools(),
  );
} catch (failure) {
  const error = errorLine();
  main.append(
    h("h1", {}, t("home.headline")),
    error.element,
    button(t("ui.retry"), () => location.reload()),
  );
  error.show(failure);
}
