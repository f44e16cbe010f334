"""One of a turn's choices, as the coach speaks of it."""

from dataclasses import dataclass

from tilerummy.bots import Choice, sample_states
from tilerummy.coach.advice import Advice, best_advice, table_after
from tilerummy.game import (
    Action,
    DeclareHand,
    Discard,
    Draw,
    Play,
    PlayerView,
    Position,
    Take,
    TimeOut,
    apply,
)
from tilerummy.game.actions import action_to_json
from tilerummy.protocol.coach import OptionJson
from tilerummy.solver import play_exactly
from tilerummy.tiles import Table, Tile, format_tiles
from tilerummy.words import Notation, Param, Phrase, phrase

NOISE = 0.03
"""Two chances that differ by less are about the same."""
_MOST_TILES_NAMED = 8


@dataclass(frozen=True, slots=True)
class Option:
    view: PlayerView
    action: Action
    tiles: tuple[Tile, ...]
    """The rack tiles that it lays."""
    win_chance: float

    @staticmethod
    def of(view: PlayerView, choice: Choice) -> "Option":
        return Option(view, choice.action, choice.tiles, choice.win_chance)

    @property
    def take(self) -> Take | None:
        return None if isinstance(self.action, Draw | TimeOut) else self.action.take

    @property
    def discard(self) -> Tile | None:
        if isinstance(self.action, Discard):
            return self.action.tile
        return None if isinstance(self.action, Draw | TimeOut) else self.action.discard

    @property
    def position(self) -> Position:
        return self.view.position_after(self.take)

    @property
    def table(self) -> Table:
        """The table afterwards."""
        return table_after(self.position, self.action)

    @property
    def wins(self) -> bool:
        shed = len(self.tiles) + (self.discard is not None)
        return isinstance(self.action, DeclareHand) or shed == len(self.position.rack)

    @property
    def ends_game(self) -> bool:
        return apply(next(sample_states(self.view)), self.action).outcome is not None

    @property
    def advice(self) -> Advice | None:
        """The moves, on a tidy table. None if it lays no tile and does not win."""
        if self.wins:
            return best_advice(self.position)
        if not self.tiles:
            return None
        tidy = play_exactly(self.position, self.tiles)
        table = tidy.table if tidy else self.table
        return Advice(self.position, Play(table, self.take, self.discard))

    @property
    def phrase(self) -> Phrase:
        if isinstance(self.action, Draw):
            return phrase("option.draw" if self.view.pool_size else "option.pass")
        taken = self.view.tiles_taken(self.take) if self.take else ()
        take = "none" if not taken else "one" if len(taken) == 1 else "several"
        taking: dict[str, Param] = {"take": take, "taken": drawn(taken[:1]), "more": len(taken) - 1}
        if self.wins:
            return phrase("option.go-out", **taking)
        discard = drawn(() if self.discard is None else (self.discard,))
        if not self.tiles:
            return phrase("option.discard", **taking, discard=discard)
        is_long = len(self.tiles) > _MOST_TILES_NAMED
        tiles = phrase("option.tiles", count=len(self.tiles)) if is_long else drawn(self.tiles)
        if self.discard is None:
            return phrase("option.play", tiles=tiles)
        return phrase("option.play-and-discard", **taking, tiles=tiles, discard=discard)

    def to_json(self) -> OptionJson:
        return {
            "text": str(self.phrase),
            **self.phrase.to_json(),
            "action": action_to_json(self.action),
            "played": format_tiles(self.tiles),
            "win_chance": round(self.win_chance, 3),
            "percent": percent(self.win_chance),
        }


def percent(chance: float) -> int:
    """Only a certainty is 0 or 100."""
    return round(100 * chance) if chance in (0, 1) else min(max(round(100 * chance), 1), 99)


def drawn(tiles: tuple[Tile, ...]) -> Notation:
    return Notation(format_tiles(tiles))
