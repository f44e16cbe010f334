"""The usual move of a player who plays only to win. The analysis weighs others against it.

Laying tiles never brings going out nearer, since the rack and the table together stay the same.
It only helps the others, and costs a draw. So this shows as little as it can, as late as it
can, and simulates the few decisions that are left: its opening, and the end of the pool.
"""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

from tilerummy.bots.endgame import is_all_known
from tilerummy.bots.hidden import draws_left, sample_worlds
from tilerummy.bots.openings import small_openings
from tilerummy.bots.reach import Move, Tiles, as_move, can_go_out
from tilerummy.bots.simulation import Plan, Simulation
from tilerummy.game import PlayerView, Position
from tilerummy.search import all_placed
from tilerummy.solver import best_play, play_exactly
from tilerummy.tiles import JOKER, count_tiles

_WORK = 1500
"""Simulated turns for one decision."""
_OPENINGS_TRIED = 6
_SINGLE_TILES_TRIED = 4
_LOW_ROUNDS = 3
"""The pool is low when it would last fewer rounds than this."""
_ROUNDS_TO_THE_END = _LOW_ROUNDS + 5
_DANGEROUS_RACK = 2


@dataclass(frozen=True, slots=True)
class HoldingBack:
    seed: int
    effort: float

    def __call__(self, view: PlayerView, position: Position, tidy: bool) -> Move | None:
        if can_go_out(position):
            return as_move(best_play(position, "tiles", tidy))
        if view.rules.variant.turn.ends_with_discard:
            tiles = _lay_before_discard(view, position)
        elif not position.opened:
            tiles = self._opening(view, position)
        elif not view.pool_size:
            tiles = self._past_the_pool(view, position)
        else:
            tiles = self._stall(view, position) if is_pool_low(view) else ()
        return as_move(play_exactly(position, tiles, tidy)) if tiles else None

    def _opening(self, view: PlayerView, position: Position) -> Tiles:
        """Opening costs one draw whenever it is done, so it waits while the table is quiet."""
        is_due = (
            is_pool_low(view)
            or not all(_hoarders(view))
            or all_placed(position.table_counts, position.rack_counts, 0, view.rules.one_high)
        )
        choices = small_openings(position, _OPENINGS_TRIED) if is_due else []
        if not choices:
            return ()
        if view.pool_size:
            return self._best(view, choices, rounds=1)
        return self._best(view, [*choices, most_points(position)], _ROUNDS_TO_THE_END)

    def _stall(self, view: PlayerView, position: Position) -> Tiles:
        """Laying one tile instead of drawing changes who first meets the empty pool.

        Of several players, that one tends to empty the rack onto the table, and so lets another
        go out. Of two, it pays only where the one who draws the last tile also has the last turn.
        """
        if view.players == 2:
            is_due = view.rules.empty_pool == "last-turn" and draws_left(view) == 2
            return next(iter(single_tiles(position, 1)), ()) if is_due else ()
        singles = single_tiles(position, _SINGLE_TILES_TRIED)
        if not singles:
            return ()
        stalls = [Plan(singles[0], later) for later in range(view.players - 1)]
        return self._best_plan(view, [Plan(()), *stalls], _ROUNDS_TO_THE_END).laid

    def _past_the_pool(self, view: PlayerView, position: Position) -> Tiles:
        choices = [(), *single_tiles(position, _SINGLE_TILES_TRIED), most_points(position)]
        return self._best(view, choices, _ROUNDS_TO_THE_END)

    def _best(self, view: PlayerView, choices: Sequence[Tiles], rounds: int) -> Tiles:
        return self._best_plan(view, list(map(Plan, choices)), rounds).laid

    def _best_plan(self, view: PlayerView, plans: Sequence[Plan], rounds: int) -> Plan:
        """Every plan is tried in the same worlds, so luck favours none. The first wins a tie."""
        totals = dict.fromkeys(plans, 0.0)
        if len(totals) == 1:
            return plans[0]
        simulation = Simulation(view, _hoarders(view), rounds)
        rng = random.Random(f"{self.seed} {view.ply} {count_tiles(view.rack).hex()}")
        for world in sample_worlds(view, rng):
            for plan in totals:
                totals[plan] += simulation.value(world, plan)
            if is_all_known(view) or simulation.turns_played >= _WORK * self.effort:
                break
        return max(totals, key=totals.__getitem__)


def _lay_before_discard(view: PlayerView, position: Position) -> Tiles:
    """With discards a hidden rack does not grow, so it is shed only when the end is near."""
    others = [size for seat, size in enumerate(view.rack_sizes) if seat != view.turn]
    if view.pool_size < view.players or min(others) <= _DANGEROUS_RACK:
        return most_points(position)
    if not position.opened:
        least = small_openings(position, _OPENINGS_TRIED)
    elif position.key is not None:
        least = [(position.key,)]
    else:
        return ()
    for tiles in least:
        if play_exactly(position, tiles, tidy=False):
            return tiles
    return most_points(position)


def is_pool_low(view: PlayerView) -> bool:
    return view.pool_size <= low_pool_size(view)


def low_pool_size(view: PlayerView) -> int:
    return (_LOW_ROUNDS * view.players - 1) * view.rules.draw_count


def _hoarders(view: PlayerView) -> list[bool]:
    """By seat, who has not been seen to lay tiles after opening."""
    plays = [0] * view.players
    for event in view.history:
        plays[event.seat] += bool(event.played)
    return [count < 2 or seat == view.turn for seat, count in enumerate(plays)]


def most_points(position: Position) -> Tiles:
    play = best_play(position, "points", tidy=False)
    return () if play is None else play.tiles


def single_tiles(position: Position, count: int) -> list[Tiles]:
    """Tiles that can be laid alone. One whose twin is on the table gives the others least."""
    tiles = [tile for tile in dict.fromkeys(position.rack) if tile is not JOKER]
    tiles.sort(key=lambda tile: (-position.table_counts[tile], -tile.number))
    found = ((tile,) for tile in tiles if play_exactly(position, [tile], tidy=False))
    return list(islice(found, count))
