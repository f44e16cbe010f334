/** What the screen says of each player. */

import { parseRow } from "../../tiles/notation.js";
import { signedText, t } from "../../words/index.js";
import { shortNames } from "./short-names.js";

/** @import { Seat, Traits, TurnEvent } from "../../backend/protocol.js" */
/** @import { SeatView } from "./seat-view.js" */

/** How many letters of a name fit on the narrowest phone, by the number of players. */
const LETTERS_OF_ROOM = [0, 0, 13, 10, 7, 5, 4];
/** Where each sits, clockwise from the viewer, by the number of players. */
const PLACES = [
  ["near", "top"],
  ["near", "top-start", "top-end"],
  ["near", "start", "top", "end"],
  ["near", "start", "top-start", "top-end", "end"],
  ["near", "start", "top-start", "top-end", "end", "end-near"],
];

/**
 * @param {SeatView} view
 * @param {Traits} traits
 */
export function playersOf(view, traits) {
  const { room, game, you, names, since } = view;
  const short = shortNames(plainNames(view), LETTERS_OF_ROOM[names.length]);
  const places = PLACES[names.length - 2];
  return room.seats.map((seat, index) => {
    const count = game.rack_sizes[index];
    const isAnnounced = !game.outcome && count <= traits.announced_rack;
    const notes = {
      "standing-in": seat.stand_in,
      away: isAway(seat) && index !== you,
      announced: isAnnounced,
      unopened: !game.opened[index] && !game.outcome,
      program: seat.program,
    };
    return {
      name: names[index],
      shortName: short[index] === names[index] ? null : short[index],
      face: { ...seat, program: seat.program || seat.stand_in },
      place: places.at(index - (you ?? 0)),
      isYou: index === you,
      isMover: index === game.turn,
      isAnnounced,
      allowances: [seat.clock, seat.hints && "hints"].flatMap((name) =>
        name && name !== "usual" ? name : [],
      ),
      count,
      change: rackChange(since.find((event) => event.seat === index)),
      note: Object.entries(notes).find(([, applies]) => applies)?.[0] ?? null,
    };
  });
}

/**
 * For narrow places: a bot's name is without the word that all bots share.
 * @param {SeatView} view
 */
export function plainNames({ room, names }) {
  return room.seats.map((seat, index) => levelName(seat) ?? names[index]);
}

/** @param {Seat} seat */
function levelName({ bot, label }) {
  // A bot that is not of a level, or has a name of its own, keeps its whole name.
  const isOfLevel = label !== null && label.key !== "rooms.other-bot";
  return isOfLevel ? t(`table.short-bot-name.${bot}`, { number: 1, ...label.params }) : null;
}

/**
 * "+1" or "−3": what a turn did to the player's rack.
 * @param {TurnEvent} [event]
 */
function rackChange(event) {
  if (!event) return null;
  const { drew, took, played, discarded } = event;
  const change =
    drew + parseRow(took).length - parseRow(played).length - parseRow(discarded).length;
  return change === 0 ? null : signedText(change);
}

/** @param {Seat} seat */
function isAway({ bot, online, stand_in }) {
  return !bot && !online && !stand_in;
}
