"""Someone at a real table, who knows nothing but the words of the steps."""

import re
from collections import Counter

_TILE = r"(?:j(?:=[kbor]?\d+)?|[kbor]\d+)"
_TILES = rf"(?:{_TILE}(?:[ -]{_TILE})*|joker|\d jokers)"


class Person:
    def __init__(self, table, rack):
        self.rows = [str(tile_set).split() for tile_set in table]
        self.rack = [str(tile) for tile in rack]

    def follow(self, step):
        if match := re.fullmatch(r"Split (.+) after (\S+)\.", step):
            tiles = _spell(match[1])
            self.rows.remove(self._row(match[1]))
            cut = tiles.index(match[2]) + 1
            self.rows += [tiles[:cut], tiles[cut:]]
        elif match := re.fullmatch(r"Set aside (.+) from (.+)\.", step):
            self.rows += [[tile] for tile in _take(self._row(match[2]), match[1])]
        elif match := re.fullmatch(r"Lay a new (?:run|group) from your rack: (.+)\.", step):
            self._lay(match[1], _take(self.rack, match[1]))
        elif match := re.fullmatch(r"Make a new (?:run|group), (.+?), with (.+)\.", step):
            self._lay(match[1], self._gather(match[2]))
        else:
            match = re.fullmatch(r"Add (.+) to (.+), making (.+?)(?: and freeing (.+))?\.", step)
            row = self._row(match[2])
            self.rows.remove(row)
            gathered = self._gather(match[1])
            self.rows += [[joker] for joker in _take(row, match[4] or "")]
            self._lay(match[3], row + gathered)
        self.rows = [row for row in self.rows if row]

    def _gather(self, phrases):
        gathered, remains = [], []
        for phrase in re.split(r", | and ", phrases):
            if phrase.startswith("your "):
                gathered += _take(self.rack, phrase)
                continue
            tiles, _, name = phrase.rpartition(" from ")
            row = self._row(name)
            self.rows.remove(row)
            gathered += _take(row, tiles or " ".join(row))
            remains.append(row)
        self.rows += remains
        return gathered

    def _row(self, name):
        if match := re.fullmatch(r"the group of (\d+)s", name):
            member = re.compile(rf"(?:[kbor]|j=){match[1]}")
            (row,) = [row for row in self.rows if len(row) > 2 and all(map(member.fullmatch, row))]
            return row
        return next(row for row in self.rows if _faces(row) == _faces(_spell(name)))

    def _lay(self, result, tiles):
        assert _faces(tiles) == _faces(_spell(result))
        self.rows.append(_spell(result))


def _spell(words):
    words = re.fullmatch(rf"(?:your |the spare |the )?({_TILES})?", words)[1] or ""
    if match := re.fullmatch(r"(?:(\d) )?jokers?", words):
        return ["j"] * int(match[1] or 1)
    if match := re.fullmatch(r"([kbor])(\d+)-[kbor](\d+)", words):
        return [f"{match[1]}{number}" for number in range(int(match[2]), int(match[3]) + 1)]
    return words.split()


def _faces(tiles):
    return Counter(tile.partition("=")[0] for tile in tiles)


def _take(row, words):
    taken = [tile.partition("=")[0] for tile in _spell(words)]
    for face in taken:
        row.remove(next(tile for tile in row if tile.partition("=")[0] == face))
    return taken
