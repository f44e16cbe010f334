"""Tiles, sets and their notation."""

from tilerummy.tiles.colour_words import Dialect
from tilerummy.tiles.draft import Draft, Laid, read_set
from tilerummy.tiles.notation import parse_draft, parse_table, parse_tile, parse_tiles
from tilerummy.tiles.sets import HIGH_ONE, Table, TileSet, number_at
from tilerummy.tiles.tile import (
    COLOURS,
    HIGHEST,
    JOKER,
    KINDS,
    TILES,
    Colour,
    Tile,
    count_tiles,
    counted_tiles,
    format_tiles,
    without,
)
from tilerummy.tiles.tokens import detect_dialect

__all__ = [
    "COLOURS",
    "HIGHEST",
    "HIGH_ONE",
    "JOKER",
    "KINDS",
    "TILES",
    "Colour",
    "Dialect",
    "Draft",
    "Laid",
    "Table",
    "Tile",
    "TileSet",
    "count_tiles",
    "counted_tiles",
    "detect_dialect",
    "format_tiles",
    "number_at",
    "parse_draft",
    "parse_table",
    "parse_tile",
    "parse_tiles",
    "read_set",
    "without",
]
