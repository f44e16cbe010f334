/** The hint button at the table. The rest of the coach is fetched when it is first pressed. */

import { ApiError, offlineError } from "../backend/index.js";
import { iconButton } from "../ui/controls.js";
import { errorText, t } from "../words/index.js";

/** @import { Rules, StateMessage, Take } from "../backend/protocol.js" */
/** @import { PlayArea } from "../table/area/index.js" */

/**
 * @typedef {object} Hooks
 * @property {HTMLElement} slot
 * @property {PlayArea} area
 * @property {string} code
 * @property {Rules} rules
 * @property {() => string | null} authorization
 * @property {(take: Take) => void} take
 * @property {(target: {take?: Take, draw?: boolean}) => void} point
 */

/** @param {Hooks} hooks */
export function mountHints(hooks) {
  /** @type {Pick<StateMessage, "you" | "game"> | null} */
  let state = null;
  /** @type {import("./hint-steps.js").HintSteps | null} */
  let steps = null;
  const turnId = () => `${state?.you} ${state?.game?.number} ${state?.game?.ply}`;

  const press = async () => {
    const asked = turnId();
    const game = state?.game;
    if (!game || game.turn !== state?.you) return hooks.area.say(t("hint.not-now"));
    try {
      const fetched = steps ?? (await (await import("./hint-steps.js")).fetchHint(hooks, game));
      if (turnId() !== asked) return;
      steps = fetched;
      steps.more();
    } catch (error) {
      const wasReached = error instanceof ApiError;
      if (turnId() === asked)
        hooks.area.say(errorText(wasReached ? error : offlineError()), "error");
    }
  };
  const forget = () => {
    steps?.close();
    steps = null;
  };
  const control = iconButton("bulb", t("hint.button"), press);
  hooks.slot.append(control);
  return {
    /** @param {Pick<StateMessage, "you" | "game">} next */
    update(next) {
      const before = turnId();
      state = next;
      if (turnId() !== before) forget();
      control.setAttribute("aria-disabled", `${next.game?.turn !== next.you}`);
    },
    tilesMoved: () => steps?.closeIfOutdated(),
    destroy() {
      state = null;
      forget();
      control.remove();
    },
  };
}
