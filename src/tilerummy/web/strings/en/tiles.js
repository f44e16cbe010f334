export default {
  "error.unknown": "Something went wrong. Please try again.",

  "colour.k": "black",
  "colour.b": "blue",
  "colour.o": "orange",
  "colour.r": "red",
  "tile.numbered": "{colour} {number}",
  "tile.joker": "joker",
  "tile.joker-as": "joker as {meaning}",
  "tile.face-down": "face-down tile",

  "fault.short": "{count} more",
  "fault.only-jokers": "Needs a number",
  "fault.joker-meaning": "Joker doesn’t fit",
  "fault.long-group": "4 tiles at most",
  "fault.colour-twice": "Colour twice",
  "fault.mixed": "Mixed colours",
  "fault.past-high-one": "Ends at the 1",
  "fault.high-one": "No 1 after 13",
  "fault.number-twice": "Number twice",
  "fault.gap": "Gap in the run",
};
