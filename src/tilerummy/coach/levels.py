"""The level at which a player is taken to go on. Not everyone can lay 40 tiles at once."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from tilerummy.bots import DEFAULT_LEVEL, bot_name
from tilerummy.bots.reach import can_go_out, play_within
from tilerummy.bots.styles import LEVEL_NAMES, STYLES
from tilerummy.coach.advice import Advice
from tilerummy.game import Position
from tilerummy.tiles import JOKER, Tile

_LEVEL_WITHOUT_REARRANGING = "strong"
"""Where no set may be broken, a player's turns do not show how far they see."""
_BY_REACH = ("beginner", "casual", "strong", "expert")
_FEWEST_TURNS_HELD = 4


class Laying(NamedTuple):
    """What a player could lay from, and what they laid."""

    position: Position
    tiles: tuple[Tile, ...]


def strongest(levels: Iterable[str]) -> str:
    return max(levels, key=LEVEL_NAMES.index)


def rivals_level(level: str, bots: Sequence[str | None]) -> str | None:
    """`bots` has each rival's level, or None for a person, who is taken to be the mover's equal."""
    known = [bot for bot in bots if bot in LEVEL_NAMES]
    if not known or level not in LEVEL_NAMES:
        return None
    return strongest(known if len(known) == len(bots) else [*known, level])


def level_of_bot(name: str) -> str | None:
    """The level of the bot that a table gives this name, with or without a number."""
    return next((level for level in LEVEL_NAMES if name.startswith(str(bot_name(level)))), None)


def most_seen(position: Position, level: str) -> int:
    """The most tiles that a player of this level finds."""
    return len(_seen(position, level))


def would_find(advice: Advice, level: str) -> bool:
    """Whether a player of this level lays that many tiles, and breaks that many sets."""
    reach = _reach(level) if advice.position.rules.variant.rearranges else None
    if reach is not None and len(advice.broken) > reach:
        return False
    return len(advice.tiles) <= most_seen(advice.position, level)


def level_shown(layings: Sequence[Laying], rearranges: bool) -> str:
    """By how far the player sees, and by how often they hold back what anyone would see."""
    if not rearranges:
        return _LEVEL_WITHOUT_REARRANGING
    if not layings:
        return DEFAULT_LEVEL
    plain = [(tiles, n) for position, tiles in layings if (n := _expected(position, "beginner"))]
    passed = sum(not tiles for tiles, _ in plain)
    held = sum(len(tiles) < count for tiles, count in plain)
    # One who merely overlooks plays also overlooks the way out.
    if passed >= max(_FEWEST_TURNS_HELD, 0.75 * len(plain)) and not any(map(_misses_win, layings)):
        return "master"
    for level, higher in pairwise(_BY_REACH):
        sees_more = any(
            most_seen(position, level) < len(tiles) for position, tiles in layings if tiles
        )
        keeps_up = all(_expected(position, higher) <= len(tiles) for position, tiles in layings)
        if not sees_more and not keeps_up:
            return level
    return "club" if held >= max(_FEWEST_TURNS_HELD, len(plain) / 3) else "expert"


def _expected(position: Position, level: str) -> int:
    """How many tiles a player of this level lays. A play that spends a joker is not expected."""
    tiles = _seen(position, level)
    return 0 if JOKER in tiles else len(tiles)


def _seen(position: Position, level: str) -> tuple[Tile, ...]:
    move = play_within(position, _reach(level), tidy=False)
    return move.tiles if move else ()


def _reach(level: str) -> int | None:
    return STYLES[level][1].reach if level in STYLES else None


def _misses_win(laying: Laying) -> bool:
    spare = laying.position.rules.variant.turn.spare_tiles
    return len(laying.tiles) < len(laying.position.rack) - spare and can_go_out(laying.position)
