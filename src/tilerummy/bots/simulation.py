"""Plays on from a guess at the hidden tiles, on bare counts and with free rearranging."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from operator import add, mul, sub
from typing import NamedTuple

from tilerummy.bots.hidden import World, turns_toward_end
from tilerummy.bots.reach import Tiles
from tilerummy.game import PlayerView
from tilerummy.search import NO_TILES, all_placed, placed_counts
from tilerummy.tiles import TILES, count_tiles

_POINTS_A_WIN = 1000
"""A win counts as much as this many points, so points only decide between like chances."""


class Plan(NamedTuple):
    laid: Tiles
    """What the mover lays now. With nothing, it draws or passes."""
    later_stalls: int = 0
    """In how many of its next turns it lays a tile, too small to matter, instead of drawing."""


@dataclass
class Simulation:
    """The mover follows a plan, and then holds its tiles until it can go out."""

    view: PlayerView
    hoarders: Sequence[bool]
    """By seat. The others lay all that they can, as everyone does once the pool is empty."""
    rounds: int
    turns_played: int = 0
    """The work done so far."""

    def value(self, world: World, plan: Plan) -> float:
        """About 1 if the mover wins, about -1 if it loses, and 0 if the rounds run out first."""
        view, rules = self.view, self.view.rules
        racks, opened, pool = list(world.racks), list(view.opened), list(world.pool)
        table, passes, turns_past_pool = view.table.counts, *turns_toward_end(view)
        for turn in range(self.rounds * view.players + 1):
            seat = (view.turn + turn) % view.players
            self.turns_played += 1
            if not turn:
                played = count_tiles(plan.laid)
            elif opened[seat] and all_placed(table, racks[seat], 0, rules.one_high):
                played = racks[seat]
            elif not opened[seat]:
                played = placed_counts(NO_TILES, racks[seat], rules.opening, rules.one_high)
            elif self._holds_back(seat, racks, bool(pool), passes, turns_past_pool):
                played = NO_TILES
            else:
                played = placed_counts(table, racks[seat], 0, rules.one_high)
            turns_past_pool += not pool
            passes = 0 if pool or played != NO_TILES else passes + 1
            if played != NO_TILES:
                table = bytes(map(add, table, played))
                racks[seat], opened[seat] = bytes(map(sub, racks[seat], played)), True
            elif pool and not (seat == view.turn and 0 < turn <= plan.later_stalls * view.players):
                rack = bytearray(racks[seat])
                for _ in range(min(rules.draw_count, len(pool))):
                    rack[pool.pop()] += 1
                racks[seat] = bytes(rack)
            ending = turns_past_pool if rules.empty_pool == "last-turn" else passes
            if racks[seat] == NO_TILES or ending >= view.players:
                return self._result(racks)
        return 0

    def _holds_back(
        self, seat: int, racks: list[bytes], has_pool: bool, passes: int, turns_past_pool: int
    ) -> bool:
        view = self.view
        if has_pool:
            return seat == view.turn or self.hoarders[seat]
        if view.rules.empty_pool == "last-turn":
            return False
        if passes + 1 < view.players:
            return seat == view.turn
        # This pass would end the game, which suits whoever has the lowest rack.
        values = self._values(racks)
        return values[seat] == min(values)

    def _values(self, racks: list[bytes]) -> list[int]:
        return [sum(map(mul, rack, self._worth)) for rack in racks]

    @cached_property
    def _worth(self) -> list[int]:
        return list(map(self.view.rules.tile_value, TILES))

    def _result(self, racks: list[bytes]) -> float:
        values = self._values(racks)
        lead = min(values) - values[self.view.turn]
        if lead < 0:
            return -1 + lead / _POINTS_A_WIN
        return 1 + (sum(values) - min(values) * len(values)) / _POINTS_A_WIN
