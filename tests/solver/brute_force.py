"""Every legal play of a small position, found with nothing but `TileSet` and the judge."""

from functools import cache
from itertools import combinations

from tilerummy.errors import IllegalAction
from tilerummy.game import check_play
from tilerummy.tiles import COLOURS, JOKER, Table, Tile, TileSet, number_at, without


def best_tables(position, worth=len):
    """The greatest `worth` of a legal play, and an iterator of the tables that reach it."""
    rack = position.rack
    subsets = {each for size in range(1, len(rack) + 1) for each in combinations(rack, size)}
    for value in sorted(set(map(worth, subsets)), reverse=True):
        plays = [played for played in sorted(subsets) if worth(played) == value]
        if any(any(legal_tables(position, played)) for played in plays):
            return value, (table for played in plays for table in legal_tables(position, played))
    return None, iter(())


def legal_tables(position, played):
    tiles = tuple(sorted(position.table.tiles + tuple(played)))
    for sets in partitions(tiles, position.rules.one_high):
        try:
            check_play(position, Table(sets))
        except IllegalAction:
            continue
        yield Table(sets)


@cache
def partitions(tiles, one_high):
    """All the ways to make sets of exactly these sorted tiles."""
    if not tiles:
        return [()]
    if tiles[0] is JOKER:
        return []
    return [
        (first, *rest)
        for first in _sets_with(tiles[0], tiles, one_high)
        for rest in partitions(without(tiles, first.tiles), one_high)
    ]


def _sets_with(tile, tiles, one_high):
    mates = sorted({each for each in tiles if each.number == tile.number})
    for size in range(1, len(mates) + 1):
        for numbered in combinations(mates, size):
            for jokers in range(tiles.count(JOKER) + 1):
                if tile in numbered and 3 <= size + jokers <= len(COLOURS):
                    yield TileSet((*numbered, *[JOKER] * jokers), tile.number)
    for first in range(1, 13):
        for run in _runs_from(tile.colour, first, tiles, 14 if one_high else 13):
            if len(run) >= 3 and tile in run:
                yield TileSet(run, first, tile.colour)


def _runs_from(colour, place, tiles, top):
    yield ()
    for tile in (Tile.of(colour, number_at(place)), JOKER) if place <= top else ():
        if tile in tiles:
            for rest in _runs_from(colour, place + 1, without(tiles, [tile]), top):
                yield (tile, *rest)
