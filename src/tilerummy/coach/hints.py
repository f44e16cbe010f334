"""What the mover could do: the simplest play that helps, and then the best."""

from dataclasses import dataclass, replace
from typing import Any

from tilerummy.bots.reach import play_within
from tilerummy.coach.advice import Advice, advice_to_lay, best_advice, loneliest_tile
from tilerummy.coach.takes import playable_after_any_draw, playable_takes, winning_take
from tilerummy.errors import IllegalAction
from tilerummy.game import Discard, Draw, PlayerView, Position, Take
from tilerummy.game.actions import action_to_json
from tilerummy.tiles import JOKER, without

# How many table sets a play may break, and whether it may spend jokers, simplest first.
_EFFORTS = ((0, False), (1, False), (0, True), (1, True), (2, False))


@dataclass(frozen=True, slots=True)
class Hint:
    simple: Advice | None
    """None when no play helps."""
    best: Advice | None
    """A play that does more than the simple one, if there is one."""
    otherwise: Draw | Discard
    """The way to go on without a play."""

    def to_json(self) -> dict[str, Any]:
        return {
            "simple": self.simple and self.simple.to_json(),
            "best": self.best and self.best.to_json(),
            "otherwise": action_to_json(self.otherwise),
        }


def hint(view: PlayerView) -> Hint:
    if view.outcome is not None:
        raise IllegalAction("game-over", "The game is over.")
    if view.seat != view.turn:
        raise IllegalAction("not-your-turn", "Hints are for your own turn.")
    if view.rules.variant.discards and not view.has_drawn:
        return _hint_to_take(view)
    position = view.position
    discard = loneliest_tile(position, position.rack) if view.has_drawn else None
    otherwise = Draw() if discard is None else Discard(discard)
    best = best_advice(position)
    return _graded(best and _simple_advice(position, None), best, otherwise)


def _hint_to_take(view: PlayerView) -> Hint:
    # A take helps if it leaves a smaller rack than a useless draw would, unless any draw wins.
    playable = playable_after_any_draw(view.position)
    shed = {take: n - len(view.tiles_taken(take)) for take, n in playable_takes(view).items()}
    helpful = [] if playable == len(view.rack) else [t for t in shed if shed[t] >= playable]
    take = winning_take(view) or max(helpful, key=shed.__getitem__, default=None)
    if take is None:
        return Hint(None, None, Draw())
    position = view.position_after(take)
    simple = None if take.source == "trump" else _simple_advice(position, take)
    return _graded(simple, best_advice(position, take), Draw())


def _graded(simple: Advice | None, best: Advice | None, otherwise: Draw | Discard) -> Hint:
    if simple is None or best is None:
        return Hint(best, None, otherwise)
    does_more = best.hand or (best.wins, len(best.tiles)) > (simple.wins, len(simple.tiles))
    return Hint(simple, best if does_more and best != simple else None, otherwise)


def _simple_advice(position: Position, take: Take | None) -> Advice | None:
    """A play that breaks few sets, uses the tile that was taken, and is more than a joker."""
    needed = position.key or position.taken
    spare_jokers = [JOKER] * (position.rack_counts[JOKER] - (needed is JOKER))
    numbered = replace(position, rack=without(position.rack, spare_jokers))
    for reach, spends_jokers in _EFFORTS:
        if spends_jokers and not spare_jokers:
            continue
        play = play_within(position if spends_jokers else numbered, reach)
        if play and set(play.tiles) != {JOKER} and (needed is None or needed in play.tiles):
            return advice_to_lay(position, play.table, take)
    return None
