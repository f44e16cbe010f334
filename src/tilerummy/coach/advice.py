"""A whole turn, with what a person needs in order to follow it."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import Any

from tilerummy.game import DeclareHand, Hand, Play, Position, Take, may_discard
from tilerummy.game.actions import action_to_json
from tilerummy.solver import Step, best_play, going_out, plan_steps
from tilerummy.solver.kept import whole_sets
from tilerummy.tiles import Table, Tile, format_tiles, without


@dataclass(frozen=True, slots=True)
class Advice:
    position: Position
    """With the tiles of the action's take already on the rack."""
    action: Play | DeclareHand
    hand: Hand | None = None

    @property
    def table(self) -> Table:
        """The table afterwards."""
        if isinstance(self.action, Play) and isinstance(self.action.table, Table):
            return self.action.table
        return self.position.table

    @property
    def tiles(self) -> tuple[Tile, ...]:
        """The rack tiles played."""
        return tuple(sorted(without(self.table.tiles, self.position.table.tiles)))

    @property
    def wins(self) -> bool:
        shed = len(self.tiles) + (self.action.discard is not None)
        return self.hand is not None or shed == len(self.position.rack)

    @property
    def sets(self) -> tuple[int, ...]:
        """The indexes of the table sets that change."""
        unchanged = Counter(self.table.sets)
        changed = []
        for index, tile_set in enumerate(self.position.table):
            unchanged[tile_set] -= 1
            if unchanged[tile_set] < 0:
                changed.append(index)
        return tuple(changed)

    @property
    def broken(self) -> tuple[int, ...]:
        """The indexes of the table sets that do not stay whole."""
        whole = whole_sets(self.position.table, self.table)
        return tuple(index for index in range(len(self.position.table)) if index not in whole)

    @property
    def steps(self) -> tuple[Step, ...]:
        return plan_steps(self.position.table, self.table) if self.tiles else ()

    def to_json(self) -> dict[str, Any]:
        return {
            "action": action_to_json(self.action),
            "played": format_tiles(self.tiles),
            "sets": list(self.sets),
            "broken": list(self.broken),
            "plan": [step.to_json() for step in self.steps],
            "wins": self.wins,
            "hand": self.hand and self.hand.to_json(),
        }


def best_advice(position: Position, take: Take | None = None) -> Advice | None:
    """The best-paying way out or, failing that, a tidy play of the most tiles."""
    if position.rules.variant.discards and (win := winning_advice(position, take)):
        return win
    play = best_play(position)
    return None if play is None else advice_to_lay(position, play.table, take)


def winning_advice(position: Position, take: Take | None = None) -> Advice | None:
    way_out = going_out(position)
    if way_out is None:
        return None
    return Advice(position, replace(way_out.action, take=take), way_out.hand)


def advice_to_lay(position: Position, table: Table, take: Take | None = None) -> Advice:
    """The turn that leaves `table` and, where one is due, discards the least useful tile."""
    advice = Advice(position, Play(table, take))
    if not position.rules.variant.discards:
        return advice
    left = without(position.rack, advice.tiles)
    return Advice(position, Play(table, take, loneliest_tile(position, left)))


def loneliest_tile(position: Position, left: tuple[Tile, ...]) -> Tile | None:
    """Of the tiles `left` that may be discarded, the dearest of those with the fewest partners."""

    def usefulness(tile: Tile) -> tuple[bool, int, int]:
        partners = sum(_could_share_a_set(tile, other) for other in set(left))
        return tile.is_joker, partners, -position.rules.tile_value(tile)

    return min((tile for tile in left if may_discard(position, tile)), key=usefulness, default=None)


def _could_share_a_set(tile: Tile, other: Tile) -> bool:
    if tile.colour == other.colour:
        return 0 < abs(tile.number - other.number) <= 2
    return tile.number == other.number
