"""How a set can grow by one tile."""

from collections.abc import Iterator

from tilerummy.tiles.sets import HIGH_ONE, TileSet, number_at
from tilerummy.tiles.tile import COLOURS, HIGHEST, JOKER, Tile, without


def ends(tile_set: TileSet, one_high: bool) -> list[Tile]:
    """The numbered tiles that can be added to this set, a run's high end first."""
    first, colour = tile_set.number, tile_set.colour
    if colour is None:
        whole = [Tile.of(colour, first) for colour in COLOURS]
        return list(without(whole, tile_set.tiles)) if len(tile_set) < len(COLOURS) else []
    return [Tile.of(colour, number_at(place)) for place in _open_places(tile_set, one_high)[::-1]]


def growths(tile_set: TileSet, one_high: bool) -> Iterator[tuple[Tile, TileSet]]:
    """Each tile or joker that can be added, with the set that results; a run's low end first."""
    tiles, first, colour = tile_set.tiles, tile_set.number, tile_set.colour
    if colour is None:
        for tile in (*ends(tile_set, one_high), JOKER) if len(tiles) < len(COLOURS) else ():
            yield tile, TileSet(tuple(sorted((*tiles, tile))), first)
        return
    for place in _open_places(tile_set, one_high):
        for tile in (Tile.of(colour, number_at(place)), JOKER):
            longer = (tile, *tiles) if place < first else (*tiles, tile)
            yield tile, TileSet(longer, min(place, first), colour)


def _open_places(run: TileSet, one_high: bool) -> list[int]:
    last = HIGH_ONE if one_high else HIGHEST
    return [place for place in (run.number - 1, run.number + len(run)) if 1 <= place <= last]
