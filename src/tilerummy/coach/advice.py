"""A whole turn, with what a person needs in order to follow it."""

from collections import Counter
from dataclasses import dataclass

from tilerummy.game import Action, DeclareHand, Hand, Play, Position
from tilerummy.game.actions import action_to_json
from tilerummy.protocol.coach import AdviceJson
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
        return table_after(self.position, self.action)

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

    def to_json(self) -> AdviceJson:
        return {
            "action": action_to_json(self.action),
            "played": format_tiles(self.tiles),
            "sets": list(self.sets),
            "broken": list(self.broken),
            "plan": [step.to_json_with_phrases() for step in self.steps],
            "wins": self.wins,
            "hand": self.hand.to_json() if self.hand else None,
        }


def table_after(position: Position, action: Action) -> Table:
    """The action must be legal."""
    if not isinstance(action, Play):
        return position.table
    if isinstance(action.table, Table):
        return action.table
    return action.table.to_table(one_high=position.rules.one_high)


def best_advice(position: Position) -> Advice | None:
    """The best-paying way out or, failing that, a tidy play of the most tiles."""
    if win := way_out_advice(position):
        return win
    play = best_play(position)
    return None if play is None else advice_to_lay(position, play.table)


def way_out_advice(position: Position) -> Advice | None:
    """A way out that the play of the most tiles may miss. Without discards there is none."""
    way_out = going_out(position) if position.rules.variant.turn.ends_with_discard else None
    return None if way_out is None else Advice(position, way_out.action, way_out.hand)


def advice_to_lay(position: Position, table: Table) -> Advice:
    """The whole turn that leaves `table`, with a discard where one is due."""
    played = without(table.tiles, position.table.tiles)
    discard = position.rules.variant.turn.suggested_discard(position, played)
    return Advice(position, Play(table, position.take, discard))
