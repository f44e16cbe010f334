"""Sets as the integers that the kernel takes and returns.

From the lowest bit: the colour (3 bits; `GROUP` for a group), the first place (4), the length (4),
and a bit for each numbered tile: by its position in a run, by its colour in a group.
"""

from functools import cache

from tilerummy.tiles import COLOURS, JOKER, Tile, TileSet, number_at

GROUP = 4


@cache
def set_code(tile_set: TileSet) -> int:
    tiles = tile_set.tiles
    bits: list[int]
    if tile_set.colour is None:
        colour, bits = GROUP, [tile.colour for tile in tiles if tile.colour is not None]
    else:
        colour, bits = tile_set.colour, [i for i, tile in enumerate(tiles) if tile is not JOKER]
    return colour | tile_set.number << 3 | len(tiles) << 7 | sum([2048 << bit for bit in bits])


@cache
def coded_set(code: int) -> TileSet:
    """Sets are values, and under 45,000 can exist, so each is built once."""
    colour, first, length, numbered = code & 7, code >> 3 & 15, code >> 7 & 15, code >> 11
    if colour == GROUP:
        tiles = [Tile.of(each, first) for each in COLOURS if numbered >> each & 1]
        return TileSet((*tiles, *[JOKER] * (length - len(tiles))), first)
    tiles = [
        Tile.of(colour, number_at(first + i)) if numbered >> i & 1 else JOKER for i in range(length)
    ]
    return TileSet(tuple(tiles), first, COLOURS[colour])
