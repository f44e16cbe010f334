"""A good club player: it keeps laying tiles, but holds back those that would help the others."""

from operator import add

from tilerummy.bots.hidden import draws_left, unseen_counts
from tilerummy.bots.levels import EXPERT
from tilerummy.bots.openings import small_openings
from tilerummy.bots.reach import Move, Tiles, as_move
from tilerummy.game import PlayerView, Position
from tilerummy.search import all_placed
from tilerummy.solver import best_play_within, play_exactly
from tilerummy.tiles import JOKER, TILES, count_tiles, without

_MOST_HELD = 9
"""Playable tiles that it keeps on the rack."""
_MOST_HELD_IN_DANGER = 3
_DANGEROUS_RACK = 1
_SINGLE_TILES = [count_tiles([tile]) for tile in TILES]


def club(view: PlayerView, position: Position, tidy: bool) -> Move | None:
    most = EXPERT(view, position, tidy)
    turn = view.rules.variant.turn
    # With discards a rack never grows, so nothing is won by drawing instead of playing.
    if most is None or turn.ends_with_discard or len(most.tiles) == len(position.rack):
        return most
    if draws_left(view) < view.players:
        return most
    if position.opened:
        tiles = _least_helpful(view, position, most.tiles)
    else:
        tiles = next(iter(small_openings(position, 1)), most.tiles)
    return (as_move(play_exactly(position, tiles, tidy)) or most) if tiles else None


def _least_helpful(view: PlayerView, position: Position, playable: Tiles) -> Tiles:
    """Takes back one tile after another. It may take back all, but not twice in a row."""
    rivals = [size for seat, size in enumerate(view.rack_sizes) if seat != view.turn]
    most_held = _MOST_HELD_IN_DANGER if min(rivals) <= _DANGEROUS_RACK else _MOST_HELD
    own_turns = [event for event in view.history[-view.players :] if event.seat == view.turn]
    least_laid = max(len(playable) - most_held, 0 if own_turns and own_turns[-1].played else 1)
    unseen, laid = unseen_counts(view), playable

    def help_given(tiles: Tiles) -> int:
        """How many unseen tiles could be laid alone, on the table that results."""
        table = bytes(map(add, position.table_counts, count_tiles(tiles)))
        return sum(
            count
            for tile, count in enumerate(unseen[:JOKER])
            if count and all_placed(table, _SINGLE_TILES[tile], 0, view.rules.one_high)
        )

    while len(laid) > least_laid:
        smaller = (_playable_part(position, without(laid, [tile])) for tile in dict.fromkeys(laid))
        allowed = [tiles for tiles in dict.fromkeys(smaller) if len(tiles) >= least_laid]
        if not allowed:
            break
        laid = min(allowed, key=help_given)
    return laid


def _playable_part(position: Position, tiles: Tiles) -> Tiles:
    play = best_play_within(position, keep=without(position.rack, tiles), tidy=False)
    return () if play is None else play.tiles
