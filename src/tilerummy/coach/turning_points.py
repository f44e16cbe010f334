"""The few turns in which a game was decided."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tilerummy.coach.options import Option, drawn, percent
from tilerummy.coach.played_turns import PlayedTurn
from tilerummy.coach.verdicts import MISS, Verdict
from tilerummy.protocol.coach import TurningPointJson
from tilerummy.tiles import Tile
from tilerummy.words import Phrase, phrase

_MOST_POINTS = 3


@dataclass(frozen=True, slots=True)
class TurningPoint:
    number: int
    seat: int
    before: float
    after: float
    """The player's chance to win."""
    phrase: Phrase

    def to_json(self) -> TurningPointJson:
        return {
            "number": self.number,
            "seat": self.seat,
            "before": round(self.before, 3),
            "after": round(self.after, 3),
            "text": str(self.phrase),
            **self.phrase.to_json(),
        }


def turning_points(
    verdicts: Sequence[Verdict], turns: Sequence[PlayedTurn], players: int
) -> tuple[TurningPoint, ...]:
    """The largest changes of a chance, in the order of play."""
    changes = [*_by_choice(verdicts), *_by_fortune(verdicts, turns, players)]
    changes.sort(key=lambda point: -abs(point.after - point.before))
    chosen: list[TurningPoint] = []
    for point in changes:
        # Within one round, the players' changes are mostly one event seen from several sides.
        is_apart = all(abs(point.number - other.number) > players for other in chosen)
        if is_apart and abs(point.after - point.before) >= MISS and len(chosen) < _MOST_POINTS:
            chosen.append(point)
    return tuple(sorted(chosen, key=lambda point: point.number))


def _by_choice(verdicts: Sequence[Verdict]) -> Iterator[TurningPoint]:
    for verdict in verdicts:
        before, after = verdict.best.win_chance, verdict.made.win_chance
        key = "turning.missed-win" if verdict.best.wins else "turning.choice"
        words = phrase(key, before=percent(before), after=percent(after))
        yield TurningPoint(verdict.number, verdict.seat, before, after, words)


def _by_fortune(
    verdicts: Sequence[Verdict], turns: Sequence[PlayedTurn], players: int
) -> Iterator[TurningPoint]:
    """From the end of a player's turn to the best that their next turn offered."""
    by_number = {verdict.number: verdict for verdict in verdicts}
    for now in verdicts:
        last = by_number.get(now.number - players)
        # A win that was missed is told as the miss. Nor is it news that it is still there.
        is_missed = now.best.wins and now.cost >= MISS
        if last and not is_missed and not (last.best.wins and now.best.wins):
            before, after = last.after, min(now.after + now.cost, 1)
            key = "turning.way-out" if now.best.wins else "turning.fortune"
            cause, tiles = _cause(turns[last.number - 1 : now.number], now.best)
            figures = {"before": percent(before), "after": percent(after)}
            words = phrase(key, cause=cause, tiles=drawn(tiles), **figures)
            yield TurningPoint(now.number, now.seat, before, after, words)


def _cause(turns: Sequence[PlayedTurn], best: Option) -> tuple[str, tuple[Tile, ...]]:
    """What was new to the player between the first of these turns and the last, both their own."""
    last, *others, now = turns
    tiles = (now if now.after.rules.variant.turn.ends_with_discard else last).drawn
    if best.wins and best.take:
        tiles = ()  # The way out lay face up, so it owed nothing to a draw.
    if last.first_view.pool_size and not now.first_view.pool_size:
        return "pool", ()
    if any(turn.after.history[-1].played for turn in others):
        return "both" if tiles else "table", tiles
    return "draw" if tiles else "other", tiles
