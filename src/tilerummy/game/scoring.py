"""The score of one game."""

from tilerummy.game.events import Ending, Outcome
from tilerummy.game.hands import Hand
from tilerummy.game.state import GameState
from tilerummy.tiles import JOKER

NEVER_OPENED = 100
MISSED_OPENING = 200
OPEN_WIN = 100
SOLE_OPEN_WIN = 200
FOOT_WIN = 200


def score_win(
    state: GameState, winner: int, *, hand: Hand | None = None, by_foot: bool = False
) -> Outcome:
    values = [0 if seat == winner else _rack_value(state, seat) for seat in range(state.players)]
    if state.rules.variant.scoring == "standard":
        return _zero_sum(state, "out", (winner,), values)
    reason: Ending = "hand" if hand else "foot" if by_foot else "open"
    open_win = OPEN_WIN if sum(state.opened) > 1 else SOLE_OPEN_WIN
    gain = hand.score if hand else FOOT_WIN if by_foot else open_win
    doubled = state.history[-1].discarded is JOKER
    scores = [-gain if seat == winner else value for seat, value in enumerate(values)]
    final = tuple(score * 2 if doubled else score for score in scores)
    return Outcome(reason, (winner,), final, state.racks, tuple(values), doubled, hand)


def score_blocked(state: GameState) -> Outcome:
    """The score of a game that no one won by going out."""
    values = [_rack_value(state, seat) for seat in range(state.players)]
    if state.rules.variant.scoring == "standard":
        return _zero_sum(state, "blocked", _lowest(values), values)
    scores = [
        value if opened else -value for value, opened in zip(values, state.opened, strict=True)
    ]
    return Outcome("pool-out", _lowest(scores), tuple(scores), state.racks, tuple(values))


def _lowest(values: list[int]) -> tuple[int, ...]:
    return tuple(seat for seat, value in enumerate(values) if value == min(values))


def _rack_value(state: GameState, seat: int) -> int:
    rules = state.rules
    counts_flat = rules.never_opened == "flat" or rules.variant.scoring == "international"
    if counts_flat and not state.opened[seat]:
        return MISSED_OPENING if state.could_open[seat] else NEVER_OPENED
    value = rules.rack_value(state.racks[seat])
    return value + -value % 10 if rules.round_up else value


def _zero_sum(
    state: GameState, reason: Ending, winners: tuple[int, ...], values: list[int]
) -> Outcome:
    scores = [values[winners[0]] - value for value in values]
    share, odd_points = divmod(-sum(scores), len(winners))
    for seat in winners:
        scores[seat] = share
    scores[winners[0]] += odd_points
    return Outcome(reason, winners, tuple(scores), state.racks, tuple(values))
