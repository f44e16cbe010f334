/** The tables at which this browser holds a seat, those that wait for a move first. */

import { roomLink } from "../addresses/index.js";
import { app } from "../app/index.js";
import { backend } from "../backend/index.js";
import { backUpSeats, dropSeats } from "../page/kept-seats.js";
import { fetchResults } from "../page/results.js";
import { presetName } from "../rules/rules-select.js";
import { heldSeats } from "../storage/seats.js";
import { button, iconButton } from "../ui/controls.js";
import { confirmDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { listText, locale, t } from "../words/index.js";
import { shownName } from "../words/names.js";

/** @import { RoomSummary } from "../backend/protocol.js" */
/** @import { Held } from "../storage/seats.js" */
/** @typedef {RoomSummary & {held: Held}} Listed */

const SHOWN_AT_FIRST = 3;
const REFRESH_MS = 30_000;

export async function myGames() {
  const list = h("ul", { class: "my-games" });
  let shown = SHOWN_AT_FIRST;
  let listed = "";
  const known = heldSeats().length;
  const showAll = () => {
    shown = Infinity;
    return refresh();
  };
  const more = button(t("games.all"), showAll, { kind: "quiet" });
  const section = h(
    "section",
    { class: "stack games", hidden: true },
    h("h2", {}, t("games.title")),
    list,
    more,
  );
  const refresh = async () => {
    // A failure leaves the list as it was, until the next try.
    const games = await fetchGames().catch(() => null);
    if (!games) return;
    const rows = games.slice(0, shown).map((game) => gameRow(game, refresh));
    const text = rows.map((row) => row.outerHTML).join();
    // Unchanged rows stay, and keep the keyboard's focus.
    if (text !== listed) fill(list, rows);
    listed = text;
    section.hidden = games.length === 0;
    section.classList.toggle("urgent", games.some(isMyTurn));
    more.hidden = games.length <= shown;
  };
  const refreshIfSeen = () => document.hidden || refresh();
  setInterval(refreshIfSeen, REFRESH_MS);
  document.addEventListener("visibilitychange", refreshIfSeen);
  const restored = backUpSeats().then(() => (heldSeats().length > known ? refresh() : undefined));
  const filled = known > 0 ? refresh() : restored;
  // The app's engine may still be loading, and the rest of the page does not need it.
  if (!app) await filled;
  return section;
}

/** @returns {Promise<Listed[]>} */
async function fetchGames() {
  // The answer names rooms, not tokens, so a second seat at one table needs its own request.
  /** @type {Map<string, Held>[]} */
  const batches = [];
  for (const held of heldSeats()) {
    const batch = batches.find((batch) => !batch.has(held.code));
    if (batch) batch.set(held.code, held);
    else batches.push(new Map([[held.code, held]]));
  }
  const answers = batches.map(async (batch) => {
    const seats = [...batch.values()].map(({ code, tokens }) => ({ code, token: tokens[0] }));
    const { rooms } = await backend.myRooms({ seats });
    return rooms.map((room) => ({ ...room, held: /** @type {Held} */ (batch.get(room.code)) }));
  });
  /** @param {Listed} game */
  const urgency = (game) => (isMyTurn(game) ? 0 : game.status === "over" ? 2 : 1);
  const games = (await Promise.all(answers)).flat();
  return games.sort((a, b) => urgency(a) - urgency(b) || b.updated - a.updated);
}

/** @param {Listed} game */
function isMyTurn({ status, turn, you, held }) {
  return status === "playing" && you !== null && turn === you && held.tokens.length === 1;
}

/**
 * @param {Listed} game
 * @param {() => void} onForget
 */
function gameRow(game, onForget) {
  const { code, status, labels, you, turn, held } = game;
  const names = game.names.map((name, seat) => shownName(name, labels[seat]));
  const others = listText(names.filter((_, seat) => seat !== you || held.tokens.length > 1));
  const title = others || t("games.alone");
  const statusText =
    status === "playing" && turn !== null
      ? t("games.turn", { name: names[turn] })
      : t(`games.${status}`);
  const forget = async () => {
    const question = {
      title: t("games.forget-title"),
      text: t("games.forget-text"),
      confirm: t("games.forget-yes"),
      danger: true,
    };
    const agreed = app ? app.deleteGame(code) : status === "over" || confirmDialog(question);
    if (!(await agreed)) return;
    fetchResults([held]);
    dropSeats(held);
    onForget();
  };
  const isOnlySeat = heldSeats().filter((seats) => seats.code === code).length === 1;
  return h(
    "li",
    {},
    h(
      "a",
      { href: roomLink(code, isOnlySeat ? [] : held.tokens) },
      h("b", {}, title),
      h(
        "span",
        { class: isMyTurn(game) ? "badge gold" : "badge" },
        isMyTurn(game) ? t("games.your-turn") : statusText,
      ),
      h(
        "span",
        { class: "muted small" },
        [presetName(game.rules), code, ago(game.updated)].join(" · "),
      ),
    ),
    iconButton("close", t("games.forget", { code }), forget),
  );
}

/** @param {number} moment In seconds. */
function ago(moment) {
  const minutes = Math.floor((Date.now() / 1000 - moment) / 60);
  if (minutes < 1) return t("games.just-now");
  const times = new Intl.RelativeTimeFormat(locale(), { numeric: "auto" });
  if (minutes < 60) return times.format(-minutes, "minute");
  const hours = Math.floor(minutes / 60);
  return hours < 24 ? times.format(-hours, "hour") : times.format(-Math.floor(hours / 24), "day");
}
