/** The page at /how-to-play. `#rules=NAME` picks the preset. */

import { loadCatalogue, postJson } from "../net/http.js";
import { t } from "../strings/index.js";
import { errorLine, field, linkButton, select } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { mountPage } from "../ui/frame.js";
import { presetName } from "../ui/rules-picker.js";
import { guide } from "./guide.js";

const head = h("div", { class: "guide-head" }, h("h1", {}, t("nav.how-to-play")));
const content = h("div", { class: "stack" });
const error = errorLine();
let shown = "";

/** @param {string} preset */
async function show(preset) {
  shown = preset;
  const rules = await postJson("/api/rules", { rules: preset, options: {} });
  if (preset !== shown) return;
  error.clear();
  fill(content, guide(rules, "h2"), linkButton(t("guide.play"), "/", { kind: "primary large" }));
}

async function start() {
  const presets = Object.keys((await loadCatalogue()).presets);
  const asked = new URLSearchParams(location.hash.slice(1)).get("rules");
  const preset = presets.find((name) => name === asked) ?? "standard";
  const choice = select(
    presets.map((name) => [name, presetName(name)]),
    preset,
    (name) => {
      history.replaceState(null, "", `#rules=${name}`);
      show(name).catch(error.show);
    },
  );
  head.append(field(t("rules.label"), choice));
  await show(preset);
}

mountPage(t("nav.how-to-play")).append(head, error.element, content);
start().catch(error.show);
