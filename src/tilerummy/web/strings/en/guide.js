export default {
  "guide.aim":
    "You start with {tiles} tiles. Be the first to get rid of them all, by laying them on the table in sets.",
  "guide.play": "Play a game",
  "guide.becomes": "becomes",

  "guide.sets": "Make sets",
  "guide.sets.text": "A set is at least three tiles, and is either a run or a group.",
  "guide.run": "A run: numbers in a row, in one colour",
  "guide.group": "A group: one number, in different colours",
  "guide.colour-twice": "No colour twice",
  "guide.one-low": "No 1 after 13",
  "guide.one-high": "A 1 may end a run",

  "guide.turn": "Take your turn",
  "guide.turn.standard":
    "Either play one or more tiles from your rack, or draw one from the pool. Drawing ends your turn.",
  "guide.turn.discards":
    "A turn has three steps: take a tile, play if you wish, then discard one tile face up.",
  "guide.turn.take": "Take a tile from the pool, or the previous player’s latest discard.",
  "guide.turn.take-opened":
    "Take a tile from the pool or, once you have opened, the previous player’s latest discard.",
  "guide.turn.trump-going-out":
    "One more tile lies face up, the trump. You may take it only to go out in that turn.",
  "guide.turn.trump-hand":
    "One more tile lies face up, the trump. You may take it only to complete a closed hand.",
  "guide.turn.river-newer":
    "Discards line up in the River. Instead of drawing, you may pull any tile from it, and all the newer ones come along. The oldest that you take is the Key Tile: you must play it in that turn.",
  "guide.turn.river-older":
    "Discards line up in the River. Instead of drawing, you may pull any tile from it, and all the older ones come along. The oldest that you take is the Key Tile: you must play it in that turn.",
  "guide.turn.pull-newer": "Pull the 7, the Key Tile, and you get the 1 and the 10 too",
  "guide.turn.pull-older": "Pull the 7 and you get the 13 and the 2 too. The 2 is the Key Tile",

  "guide.opening": "Open first",
  "guide.opening.text":
    "Your first play must be sets from your own rack whose numbers add up to {points} or more.",
  "guide.opening.any": "Your first play must be one or more sets from your own rack, of any value.",
  "guide.opening.sum": "Adds up to {total}: enough to open",
  "guide.opening.wait": "From your next turn on, you may lay sets of any value and use the table.",
  "guide.opening.build": "With that laid, you may use the table in the very same turn.",

  "guide.table": "Use the table",
  "guide.table.free":
    "The sets on the table belong to everyone. Rearrange them as much as you like, so long as every table tile is in a valid set when you finish. Your own tiles are the yellow ones here.",
  "guide.table.fixed":
    "You may add to anyone’s set, but sets are never split or rearranged. Your own tiles are the yellow ones here.",
  "guide.move.extend": "Extend a run",
  "guide.move.fourth": "Add a group’s fourth colour",
  "guide.move.borrow": "Borrow a tile that a set can spare",
  "guide.move.split": "Split a run to fit your tile in",
  "guide.move.release": "Put in the real tile, and play the joker elsewhere",

  "guide.jokers": "Jokers",
  "guide.jokers.text": "The fox is the joker. It stands for any tile, and never returns to a rack.",
  "guide.jokers.free":
    "On the table it may be moved like any tile, and may change what it stands for.",
  "guide.jokers.replace":
    "On the table it keeps its meaning until you play that very tile from your rack.",
  "guide.jokers.locked":
    "On the table it locks its set, which may grow but lose no tile, until you play the tile that it stands for from your rack.",
  "guide.jokers.fixed":
    "Once you have opened, you may release it by playing the tile that it stands for from your rack.",

  "guide.end": "Win",
  "guide.end.out":
    "Empty your rack to win. The others lose what is left on theirs, and you gain it all.",
  "guide.end.discard":
    "Discard your last tile to win. The others lose what is left on their racks, and you gain it all.",
  "guide.end.rack": "3 + 10: this rack loses {total}",
  "guide.end.with-joker": "3 + 10 + {joker}: this rack loses {total}",
  "guide.end.blocked": "If the pool runs dry and no one goes out, the lowest rack wins.",
  "guide.end.open":
    "Open: having opened, play on until you discard your last tile. That scores −100, or −200 if no one else opened.",
  "guide.end.foot":
    "Foot: without opening, go out in a single turn, with at least one tile laid on a table set. That scores −200.",
  "guide.end.hand":
    "Hand: without opening, collect 14 tiles that form a closed hand from the house table. That scores most of all.",
  "guide.end.low":
    "Low scores are good. A loser adds the rack, or 100 for never opening. Winning on a joker discard doubles every score.",

  "guide.controls": "On the screen",
  "guide.controls.move":
    "Drag a tile, or tap it and then tap where it should go. Drop it on a set to join it, or on empty table to start a new one.",
  "guide.controls.done":
    "Make any mess you like: nothing counts until you press Done, and you can always undo.",
  "guide.controls.discard":
    "Make any mess you like: nothing counts until you discard. Only a draw from the pool can’t be undone.",
};
